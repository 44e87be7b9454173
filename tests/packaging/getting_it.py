"""Each way of getting medley builds and runs a game outside the checkout."""

import json
import os
import re
import shlex
import shutil
import sys
import unittest
from pathlib import Path

from sandbox import ROOT, SandboxTest

HERE = Path(__file__).resolve().parent
VERSION = re.findall(r"^  version: '(.+)'", (ROOT / "meson.build").read_text(), re.MULTILINE)[0]


class ConsumerTest(SandboxTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game/game.cpp", (HERE / "game.cpp").read_text())

    def repository(self) -> Path:
        """A git repository of the project as it is now, committed or not."""
        copy = self.folder / "medley"
        shutil.copytree(ROOT, copy, ignore=lambda folder, names: [
            name for name in names
            if Path(folder) == ROOT and (name in (".git", ".mypy_cache") or name[:5] == "build")])
        git = ["git", "-C", str(copy), "-c", "user.name=test", "-c", "user.email=test@invalid",
               "-c", "commit.gpgsign=false"]
        self.succeed(*git, "init", "--initial-branch=main")
        self.succeed(*git, "add", ".")
        self.succeed(*git, "commit", "--message=Snapshot")
        return copy

    def without(self, library: str) -> list[str]:
        """Flags that give the compiler its usual headers, all but one library's."""
        flags = ["-nostdinc"]
        for number, folder in enumerate(self.system_includes(["g++"])):
            if (folder / library).exists():
                thinned = self.folder / f"include{number}"
                thinned.mkdir()
                for entry in folder.iterdir():
                    if entry.name != library:
                        (thinned / entry.name).symlink_to(entry)
                folder = thinned
            flags += ["-isystem", str(folder)]
        return flags

    def write_cmake_project(self, getting_medley: str) -> None:
        self.write("game/CMakeLists.txt", f"""
            cmake_minimum_required(VERSION 3.16)
            project(game LANGUAGES CXX)
            {getting_medley}
            add_executable(game game.cpp)
            target_link_libraries(game PRIVATE medley::medley)
            """)

    def build_with_cmake(self, *options: str) -> None:
        self.succeed("cmake", "-G", "Ninja", "-S", "game", "-B", "build", *options)
        self.succeed("cmake", "--build", "build")

    def assert_plays(self, program: str) -> None:
        self.assertEqual(self.succeed(self.folder / program), "hp: 6\n")

    def assert_compiled_only_the_game(self) -> None:
        objects = [path.name for path in (self.folder / "build").rglob("*.o")]
        self.assertEqual(objects, ["game.cpp.o"])


class SingleHeader(ConsumerTest):
    def setUp(self) -> None:
        super().setUp()
        self.succeed(ROOT / "tools/single-header", "game/medley.hpp")
        self.compile = ["g++", "-std=c++20", *self.without("boost"), "-Igame"]

    def test_builds_with_no_boost_and_no_warning(self) -> None:
        warnings = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion"]
        self.assertEqual(self.succeed(*self.compile, *warnings, "game/game.cpp", "-o", "play"), "")
        self.assert_plays("play")

    def test_the_optional_parts_wait_for_their_macros(self) -> None:
        def namespaces(*switches: str) -> tuple[bool, bool]:
            code = self.succeed(*self.compile, *switches, "-E", "game/game.cpp")
            return "namespace medley::sfml" in code, "load_plugins" in code

        self.assertEqual(namespaces(), (False, False))
        self.assertEqual(namespaces("-DMEDLEY_WITH_SFML"), (True, False))
        self.assertEqual(namespaces("-DMEDLEY_WITH_PLUGINS"), (False, True))

    def test_holds_each_header_once_with_its_notice(self) -> None:
        text = (self.folder / "game/medley.hpp").read_text()
        headers = re.findall(r"^// ((?:boost|medley)/\S+\.hpp)$", text, re.MULTILINE)
        hana = [name for name in headers if name.startswith("boost")]
        self.assertIn("boost/hana/tuple.hpp", hana)
        self.assertNotIn("boost/hana/string.hpp", hana)
        self.assertEqual(len(headers), len(set(headers)))
        self.assertGreaterEqual(text.count("Distributed under the Boost Software"), len(hana))
        self.assertIn("Permission is hereby granted", text)
        self.assertIn(f"medley {VERSION},", text)

    def test_goes_with_the_real_hana_in_either_order(self) -> None:
        for first, second in ("medley", "boost/hana"), ("boost/hana", "medley"):
            self.write("both.cpp", f"#include <{first}.hpp>\n#include <{second}.hpp>\n")
            self.succeed("g++", "-std=c++20", "-Igame", "-fsyntax-only", "both.cpp")

    def test_goes_with_another_version_of_hana_in_either_order(self) -> None:
        """As between real versions, a private name differs, so that a mix of the two fails."""
        installed = next(folder / "boost" for folder in self.system_includes(["g++"])
                         if (folder / "boost/hana").is_dir())
        for header in [installed / "hana.hpp", *(installed / "hana").rglob("*.hpp")]:
            text = header.read_text(encoding="utf-8").replace("basic_tuple_impl", "newer_impl")
            text = text.replace("BOOST_HANA_DISPATCH_IF", "BOOST_HANA_NEWER_DISPATCH_IF")
            self.write(f"other/boost/{header.relative_to(installed)}", text)
        for first, second in ("medley", "boost/hana"), ("boost/hana", "medley"):
            self.write("both.cpp", f"#include <{first}.hpp>\n#include <{second}.hpp>\n" + """
                #include "game.cpp"
                namespace hana = boost::hana;
                static_assert(hana::back(medley::components_of<Player>) == hana::type_c<Health>);
                """)
            self.succeed(*self.compile, "-isystem", "other", "-fsyntax-only", "both.cpp")


class Separate(ConsumerTest):
    def test_one_file_has_the_plain_code_as_the_manual_says(self) -> None:
        self.write("main.cpp", '#define MEDLEY_WITH_SAVE\n#include "medley.hpp"\n'
                   "int main() { int n = 1; return medley::load(n, medley::save(0)) ? n : 2; }\n")
        compile = ["g++", "-std=c++20", "-DMEDLEY_SEPARATE", f"-I{ROOT}/include"]
        self.succeed(*compile, "-c", "main.cpp", ROOT / "docs/snippets/separate/medley.cpp")
        self.assertIn("undefined reference to `medley::", self.refuse("g++", "main.o"))
        self.succeed("g++", "main.o", "medley.o", "-o", "play")
        self.succeed(self.folder / "play")

    def test_the_one_macro_without_the_other_is_explained(self) -> None:
        output = self.refuse("g++", "-std=c++20", f"-I{ROOT}/include", "-E", "-o/dev/null",
                             "-DMEDLEY_IMPLEMENTATION", "-DMEDLEY_WITH_APP", "game/game.cpp")
        self.assertIn("medley: MEDLEY_IMPLEMENTATION needs MEDLEY_SEPARATE", output)


class MissingHana(ConsumerTest):
    def test_the_first_error_names_the_package_and_the_single_header(self) -> None:
        output = self.refuse("g++", "-std=c++20", *self.without("boost"), f"-I{ROOT}/include",
                             "-fsyntax-only", "game/game.cpp")
        first = next(line for line in output.splitlines() if "error" in line)
        self.assertRegex(first, "medley: .*libboost-dev.*single header")
        self.assertLess(len(output.splitlines()), 25, output)


class MissingJson(ConsumerTest):
    def test_the_first_error_names_the_package(self) -> None:
        source = self.write("saves.cpp", "#include <medley/save.hpp>\n")
        output = self.refuse("g++", "-std=c++20", *self.without("nlohmann"), f"-I{ROOT}/include",
                             "-fsyntax-only", source)
        first = next(line for line in output.splitlines() if "error" in line)
        self.assertRegex(first, "medley: .*nlohmann-json3-dev")
        self.assertLess(len(output.splitlines()), 25, output)


class Installed(ConsumerTest):
    def unpack_release_archive(self) -> Path:
        self.succeed("meson", "setup", "release", self.repository())
        self.succeed("meson", "dist", "-C", "release", "--formats=gztar", "--no-tests")
        self.succeed("tar", "xf", f"release/meson-dist/medley-{VERSION}.tar.gz")
        return self.folder / f"medley-{VERSION}"

    def install(self) -> Path:
        """From a release archive, whose sources are then deleted. Gives the prefix."""
        prefix = self.folder / "prefix"
        archive = self.unpack_release_archive()
        self.succeed("meson", "setup", "staging", archive, f"--prefix={prefix}")
        self.succeed("meson", "install", "-C", "staging")
        targets = json.loads(self.succeed("meson", "introspect", "staging", "--targets"))
        self.assertEqual(targets, [])
        self.assertEqual(set(os.listdir(prefix / "share/medley/debugger")),
                         set(os.listdir(ROOT / "tools/debugger")))
        for source in "medley", f"medley-{VERSION}":
            shutil.rmtree(self.folder / source)
        return prefix

    def test_the_archive_has_the_single_header_and_new_game_takes_it(self) -> None:
        archive = self.unpack_release_archive()
        self.assertFalse((self.folder / "medley/single-header").exists())
        (archive / "tools/single-header").unlink()
        self.succeed(archive / "tools/new-game", "jam")
        self.succeed("g++", "-std=c++20", *self.without("boost"), "-Ijam", "game/game.cpp",
                     "-oplay")
        self.assert_plays("play")

    def test_pkg_config(self) -> None:
        self.environment["PKG_CONFIG_PATH"] = str(self.install() / "share/pkgconfig")
        self.assertEqual(self.succeed("pkg-config", "--modversion", "medley").strip(), VERSION)
        flags = shlex.split(self.succeed("pkg-config", "--cflags", "--libs", "medley"))
        self.succeed("g++", "-std=c++20", "game/game.cpp", *flags, "-o", "play")
        self.assert_plays("play")

    def test_find_package_after_the_prefix_has_moved(self) -> None:
        where = f"-DCMAKE_PREFIX_PATH={self.install().rename(self.folder / 'moved')}"
        self.write_cmake_project(f"find_package(medley {VERSION} REQUIRED)")
        self.build_with_cmake(where)
        self.assert_plays("build/game")

        self.write_cmake_project("find_package(medley 99 REQUIRED)")
        self.assertIn(f"version: {VERSION}", self.refuse("cmake", "build"))


class Fetched(ConsumerTest):
    def test_meson_wrap(self) -> None:
        self.write("game/subprojects/medley.wrap", "\n".join([
            "[wrap-git]", f"url = file://{self.repository()}", "revision = main",
            "[provide]", "dependency_names = medley"]))
        self.write("game/meson.build", f"""
            project('game', 'cpp', default_options: ['cpp_std=c++20'])
            executable('game', 'game.cpp', dependencies: dependency('medley', version: '{VERSION}'))
            """)
        self.succeed("meson", "setup", "build", "game", "--wrap-mode=forcefallback")
        self.succeed("meson", "compile", "-C", "build")
        self.assert_plays("build/game")
        self.assert_compiled_only_the_game()

    def test_cmake_fetch_content(self) -> None:
        self.write_cmake_project(f"""
            include(FetchContent)
            FetchContent_Declare(medley GIT_REPOSITORY "{self.repository().as_uri()}" GIT_TAG main)
            FetchContent_MakeAvailable(medley)
            """)
        self.build_with_cmake()
        self.assert_plays("build/game")
        self.assert_compiled_only_the_game()


class OtherMachines(ConsumerTest):
    def test_new_game_needs_only_python(self) -> None:
        self.environment["PATH"] = str(self.folder)
        self.assertIn("cmake", self.succeed(sys.executable, ROOT / "tools/new-game", "jam"))
        made = {path.name for path in (self.folder / "jam").iterdir()}
        self.assertEqual(made, {"medley.hpp", "debugger", *os.listdir(ROOT / "tools/starter")})

    def test_the_scripts_run_in_a_checkout_that_asks_for_crlf(self) -> None:
        self.succeed("git", "clone", "--config=core.autocrlf=true", self.repository(), "windows")
        for script in "play", "test", "new-game", "single-header":
            self.assertIn("usage", self.succeed(f"windows/tools/{script}", "--help"))
        picture = "docs/images/ships.png"
        self.assertEqual((self.folder / "windows" / picture).read_bytes(),
                         (ROOT / picture).read_bytes())

    def test_crlf_in_the_headers_makes_no_difference(self) -> None:
        copy = self.repository()
        for path in [copy / "meson.build", copy / "LICENSE", *copy.glob("include/**/*.hpp")]:
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        self.succeed(copy / "tools/single-header", "crlf.hpp")
        self.succeed(ROOT / "tools/single-header", "lf.hpp")
        self.succeed("cmp", "crlf.hpp", "lf.hpp")

    def test_boost_root_comes_before_the_systems_boost(self) -> None:
        self.write("my boost/include/boost/hana/mine.hpp", "")
        self.environment["BOOST_ROOT"] = str(self.folder / "my boost")
        self.succeed("bash", "-c", 'source "$0"; has_header boost/hana/mine.hpp',
                     ROOT / "tools/lib/packages.sh")
        self.assertIn("my boost", self.refuse(ROOT / "tools/single-header", "medley.hpp"))
        self.succeed("meson", "setup", "build", ROOT, "-Dexamples=true", "-Dsfml=disabled")
        self.assertIn("my boost/include", (self.folder / "build/compile_commands.json").read_text())


class NewGame(ConsumerTest):
    def test_builds_with_no_boost_and_plays_with_real_keys(self) -> None:
        self.assertIn("make -C jam play", self.succeed(ROOT / "tools/new-game", "jam"))
        flags = shlex.join([*self.without("boost"), "-Wall", "-Wextra", "-Wshadow", "-Werror"])
        self.environment["CXXFLAGS"] = flags
        self.succeed("make", "-C", "jam")
        play = ["xvfb-run", "--auto-servernum", "bash", str(HERE / "play_starter.sh"), "jam"]
        self.assertRegex(self.succeed(*play), r"score: [1-9]")

        self.succeed("cmake", "-G", "Ninja", "-S", "jam", "-B", "build")
        self.assertIn("libsfml-graphics", self.succeed("ninja", "-C", "build", "-t", "commands"))

    def test_leaves_a_folder_with_work_in_it_alone(self) -> None:
        work = self.write("jam/main.cpp", "mine")
        self.assertIn("not empty", self.refuse(ROOT / "tools/new-game", "jam"))
        self.assertIn("is a file", self.refuse(ROOT / "tools/new-game", work))
        self.assertIn("usage", self.refuse(ROOT / "tools/new-game"))
        self.assertEqual(list(work.parent.iterdir()), [work])
        self.assertEqual(work.read_text(), "mine")


if __name__ == "__main__":
    unittest.main()
