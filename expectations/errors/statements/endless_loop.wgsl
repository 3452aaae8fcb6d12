fn f() { loop {} }
