REFUSED
helper_after_demote.spvasm: error: isHelperInvocation needs shader model 6.0, which FXC lacks: use --format hlsl
helper_after_demote.spvasm: error: isHelperInvocation needs shader model 6.0, which FXC lacks: use --format hlsl
