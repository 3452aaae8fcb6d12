// What spirv-grammar.ts makes of SPIRV-Headers when the site is built.
declare module "virtual:spirv-grammar" {
  export interface Operand {
    kind: string;
    repeats?: true;
  }
  export interface Enumerant {
    name: string;
    parameters: Operand[];
  }
  export interface Grammar {
    opcodes: Record<number, string | undefined>;
    operands: Record<string, Operand[] | undefined>;
    enums: Record<string, { isMask: boolean; values: Record<number, Enumerant | undefined> }>;
    glslFunctions: Record<number, string | undefined>;
  }
  const grammar: Grammar;
  export default grammar;
}
