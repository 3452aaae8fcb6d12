"""WESL's imports and conditions, as a project on disk uses them."""

import json

from harness import CommandTest

KERNEL = """\
@group(0) @binding(0) var<storage, read_write> out: array<i32, 1>;
@compute @workgroup_size(1) fn main() { %s }
"""


class WeslTest(CommandTest):
    def kernel(self, body, imports="", name="main.wesl"):
        self.write(name, imports + "\n" + KERNEL % body)
        return name

    def value(self, *words):
        return json.loads(self.output("run", *words))["out"][0]

    def error(self, *words):
        return self.error_output(1, *words, "--format", "none")


class Imports(WeslTest):
    def test_each_module_keeps_its_own_names(self):
        self.write("a.wesl", "const k = 1; fn pick() -> i32 { return k; }")
        self.write(
            "b/deep.wgsl", "const k = 20; fn pick() -> i32 { return k + super::super::a::k; }"
        )
        main = self.kernel(
            "let k = 300; out[0] = pick() + other() + k + deep::k;",
            "import package::{a::pick, b::{deep, deep::pick as other}};",
        )
        self.assertEqual(self.value(main), 1 + 21 + 300 + 20)
        self.write("linked.wgsl", self.output(main, "--format", "wgsl"))
        self.assertEqual(self.value("linked.wgsl"), 342)

    def test_a_path_stands_in_a_template_list_and_beside_a_local_of_its_name(self):
        self.write("filter.wesl", "alias T = i32; const n = 3; var<private> total: T;")
        body = """var a: array<package::filter::T, filter::n>; a[2] = 4;
                  let total = 5; filter::total += total + a[2]; out[0] = filter::total;"""
        self.assertEqual(self.value(self.kernel(body, "import super::filter;")), 9)

    def test_a_cycle_leads_back_to_the_same_shader(self):
        self.write("set.wesl", "fn put() { package::main::out[0] = 7; }")
        self.assertEqual(self.value(self.kernel("package::set::put();")), 7)

    def test_only_what_is_used_is_read_and_checked(self):
        self.write("a.wesl", "import package::absent::x; const good = 2; const bad: u32 = -1;")
        main = self.kernel("out[0] = good;", "import package::a::good; import nowhere::y;")
        self.assertEqual(self.value(main), 2)
        self.write("a.wesl", "const good = 2; const_assert good == 3;")
        self.assertIn("a.wesl:1:", self.error(main))

    def test_directives_of_a_library(self):
        self.write(
            "a.wesl",
            """enable f16; diagnostic(off, derivative_uniformity);
            fn slope(x: f32) -> f32 { if x > 0 { return dpdx(x) + f32(f16(x)); } return 0; }""",
        )
        shader = "@fragment fn f(@location(0) x: f32) { _ = package::a::slope(x); %s }"
        self.write("main.wesl", shader % "")
        self.assertIn("enable f16;", self.output("main.wesl", "--format", "wgsl"))
        self.write("main.wesl", shader % "if x > 0 { _ = dpdx(x); }")
        self.assertIn("[derivative_uniformity]", self.error("main.wesl"))

    def test_overrides_keep_their_names(self):
        self.write("a.wesl", "override gain = 2;")
        self.write("b.wesl", "override gain = 30;")
        main = self.kernel("out[0] = package::a::gain + gain;", "const gain = 100;")
        self.assertEqual(self.value(main, "--overrides", "gain=5"), 105)
        self.kernel("out[0] = package::a::gain + package::b::gain;")
        self.assertIn("two things named 'gain'", self.error(main))
        self.kernel("out[0] = package::a::gain + more;", "import package::b::gain as more;")
        self.assertEqual(self.value(main, "--overrides", "more=7"), 9)

    def test_messages_and_debug_information_name_the_module(self):
        self.write(
            "my lib/a.wesl",
            b"\xef\xbb\xbf// \xc3\xa9\r\nfn f(i: i32) -> i32 {\r\n\treturn i + 1u;\r\n}",
        )
        main = self.kernel("out[0] = package::a::f(out[0] + 3);", name="my lib/main.wesl")
        self.assertRegex(
            self.error(main), r"^my lib/a.wesl:3:\d+: error: .*\n +3 \| +return i \+ 1u;\n"
        )
        self.write("my lib/a.wesl", "\nfn f(i: i32) -> i32 {\n  return super::main::out[i];\n}")
        self.assertIn('#line 3 "my lib/a.wesl"', self.output(main, "-g", "--format", "hlsl"))
        assembly = self.output(main, "-g")
        self.assertRegex(assembly, r'OpString "my lib/a.wesl"')
        self.assertIn("super::main::out[i]", assembly)
        self.assertIn("my lib/a.wesl:3:", self.run_woad("run", main).stderr.decode())

    def test_mistakes_are_named(self):
        self.write("a.wesl", "const value = 1;")
        for imports, use, message in [
            ("", "package::a::valeu", "declares no 'valeu'; did you mean 'value'?"),
            ("", "package::b::value", "there is no module 'package::b'"),
            ("", "package::a", "'package::a' is a module"),
            ("", "package::a::value::x", "is an item, not a module"),
            ("", "a::value", "there is no package 'a'"),
            ("", "super::super::a::value", "leaves the package"),
            ("import package::a::value as out;", "1", "'out' is already imported"),
            ("const x = 1; import package::a;", "1", "imports must come first"),
            ("const a::b = 1;", "1", "a path cannot be a name"),
            ("", "package" + "::a" * 70, "the length of a path passes the limit"),
        ]:
            self.assertIn(message, self.error(self.kernel(f"out[0] = {use};", imports)))

    def test_wgsl_stays_standard(self):
        for text in [
            "import package::a;",
            "const x = package::a::b;",
            "const x = a::b;",
            "@if(true) fn f() {}",
        ]:
            self.write("plain.wgsl", text)
            self.assertRegex(self.error("plain.wgsl"), "is WESL, not WGSL|reserved word")

    def test_a_thousand_modules_in_diamonds(self):
        for i in range(1000):
            self.write(f"m{i}.wesl", f"const v = max(super::m{i + 1}::v, super::m{i + 2}::v) + 1;")
        for i in (1000, 1001):
            self.write(f"m{i}.wesl", "const v = 0;")
        main = self.kernel("out[0] = package::m0::v;")
        self.assertEqual(self.value(main), 1000)
        for limit, message in [
            ("modules", "number of modules"),
            ("input_bytes", "size of all modules"),
        ]:
            self.write("limits.json", json.dumps({"limits": {limit: 500}}))
            self.assertIn(message, self.error(main, "--options", "limits.json"))

    def test_an_output_never_replaces_an_import(self):
        self.write("a.wgsl", "const v = 1;")
        main = self.kernel("out[0] = package::a::v;")
        self.assertIn("would replace an input", self.error_output(1, main, "-o", "a.wgsl"))
        self.assertEqual(self.read("a.wgsl"), b"const v = 1;")


class Packages(WeslTest):
    def test_root_and_package_flags(self):
        self.write("src/util.wesl", "const v = 1;")
        self.write("vendor/noise/lib.wesl", "const v = 10 * package::inner::v;")
        self.write("vendor/noise/inner.wesl", "const v = 2;")
        main = self.kernel("out[0] = super::super::util::v + noise::v;", name="src/pass/main.wesl")
        self.assertEqual(self.value(main, "--root", "src/", "--package", "noise=vendor/noise"), 21)

    def test_each_package_has_the_dependencies_of_its_manifest(self):
        self.write(
            "app/wesl.toml",
            '[package]\nedition = "2026_pre"\n[dependencies]\nmath = { path = "../one" }\n'
            'light = { package = "@me/light" }\n',
        )
        self.write("one/wesl.toml", '[package]\nroot = "./src"')
        self.write("one/src/a.wesl", "const v = 1;")
        self.write(
            "node_modules/@me/light/wesl.toml", '[package]\n[dependencies]\nmath.path = "two"'
        )
        self.write("node_modules/@me/light/shaders/a.wesl", "const v = math::a::v;")
        self.write("node_modules/@me/light/two/a.wesl", "const v = 20;")
        self.write("app/shaders/a.wesl", "const v = 300;")
        body = "out[0] = math::a::v + light::a::v + package::a::v;"
        self.assertEqual(self.value(self.kernel(body, name="app/shaders/x/main.wesl")), 321)

    def test_a_broken_manifest(self):
        main = self.kernel("")
        self.write("wesl.toml", "[package]\nroot = 3")
        self.assertIn("wesl.toml:2: 'root' must be a string", self.error(main))
        self.write("wesl.toml", "[package")
        self.assertIn("wesl.toml:1: ", self.error(main))


class Conditions(WeslTest):
    def test_chains_choose_one_branch(self):
        main = self.kernel(
            "@if(A) let v = 1; @elif(B && !A) let v = 2; @else let v = 3; out[0] = v;"
        )
        self.assertEqual(self.value(main, "-D", "A", "-DB"), 1)
        self.assertEqual(self.value(main, "-DA", "-DA=false", "-DB=true"), 2)
        self.assertEqual(self.value(main, "-DA=false", "-DB=false"), 3)

    def test_everywhere_that_one_may_stand(self):
        main = self.kernel(
            """var n = 0;
            @if(false) n = f(1, 2);
            switch 1 { @if(false) case 1 { n = 9; } @else case 1 { n = f(4); } default {} }
            loop { @if(true) continuing { n++; @if(true) break if n > 5; @else break if true; }
                   @else continuing { break if true; } }
            out[0] = n;""",
            "@must_use @if(true) fn f(@if(false) unused: Absent, x: i32) -> i32 { return x; }",
        )
        self.assertEqual(self.value(main), 6)

    def test_mistakes_are_named(self):
        for text, message in [
            ("@if(FAST) fn f() {}", "'FAST' has no value"),
            ("@if(WORD) fn f() {}", "is true or false, not 'yes'"),
            ("fn g() {} @else fn f() {}", "must follow"),
            ("@if(true) @if(true) fn f() {}", "may have one condition"),
            ("fn f() @if(true) {}", "cannot stand here"),
            ("@if(true && true || true) fn f() {}", "needs parentheses"),
            ("@if(false) fn f() { let = ; }", "expected a name"),
            ("struct S { @if(false) a: u32 }", "no member"),
            ("fn f() { loop { continuing {} @if(true) break; } }", "nothing may follow"),
            ("@if(", "the text ends"),
        ]:
            self.write("main.wesl", text)
            self.assertIn(message, self.error("main.wesl", "-DWORD=yes"))

    def test_variants(self):
        main = self.kernel("@if(A && B) out[0] = 11; @else out[0] = 22;")
        variants = ["--variant", "on:A", "--variant", "off:A,B=false"]
        self.output(main, "-DB", *variants, "--format", "wgsl,msl", "--output-dir", "out", "-j2")
        files = self.files("out")
        self.assertEqual(
            sorted(files),
            ["main.off.main.metal", "main.off.wgsl", "main.on.main.metal", "main.on.wgsl"],
        )
        self.assertIn(b"= 11", files["main.on.wgsl"])
        self.assertIn(b"= 22", files["main.off.wgsl"])
        self.assertIn("several variants need", self.error_output(2, main, *variants))

    def test_variants_read_a_file_once(self):
        words = ["-", "--input-format", "wesl", "--variant", "a:A", "--variant", "b:A=false"]
        source = (KERNEL % "@if(A) out[0] = 11;").encode()
        self.output(*words, "--format", "wgsl", "--output-dir", "out", stdin=source)
        self.assertIn(b"fn main", self.read("out/stdin.b.wgsl"))
