"""The notices of everything that is compiled into the page."""

from __future__ import annotations

from pathlib import Path

from tools.setup import pins
from tools.setup.fonts import PACKAGES, fonts_folder
from tools.setup.sources import source_folder
from tools.setup.toolchain import header_libraries, tools_prefix


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def licence_text() -> str:
    headers = header_libraries()
    (emscripten,) = tools_prefix().glob("lib/emscripten-*")
    imgui = read(source_folder(pins.IMGUI) / "LICENSE.txt")
    mit_terms = imgui[imgui.index("Permission is hereby granted") :]
    # These two packages install no licence file, so their notices come from the top of a header.
    toml_notice = "\n".join(line.lstrip("/# ") for line in read(headers / "toml++/toml.h").splitlines()[:2])
    cereal_notice = read(headers / "cereal/cereal.hpp").split("*/")[1].strip("/*\n")
    # Of the three licences that it offers, we take the first.
    mozilla_terms = read(source_folder(pins.UCHARDET) / "COPYING").partition("GNU GENERAL PUBLIC LICENSE")[0].strip()
    notices = {
        "Dear ImGui": imgui,
        "SDL": read(source_folder(pins.SDL2) / "LICENSE.txt"),
        "zlib": read(source_folder(pins.ZLIB) / "LICENSE"),
        "libsodium": read(source_folder(pins.LIBSODIUM) / "LICENSE"),
        "{fmt}": read(headers / "fmt/format.h").split("*/")[0].strip("/*\n"),
        "utf8proc": read(source_folder(pins.UTF8PROC) / "LICENSE.md"),
        "uchardet": f"Unchanged, from {pins.UCHARDET.upstream.location}\n\n{mozilla_terms}",
        "PEGTL": read(source_folder(pins.PEGTL) / "LICENSE"),
        "toml++": f"{toml_notice}\n\n{mit_terms}",
        "cereal": cereal_notice,
        "base64, in cereal": read(headers / "cereal/external/LICENSE"),
        "RapidJSON, in cereal": read(headers / "cereal/external/rapidjson/LICENSE"),
        "Emscripten": read(emscripten / "LICENSE"),
        "musl": read(emscripten / "system/lib/libc/musl/COPYRIGHT"),
        "LLVM's C++ runtime": read(emscripten / "system/lib/libcxx/LICENSE.TXT"),
        **{f"Typeface: {package}": read(fonts_folder() / f"{package}.licence") for package in PACKAGES},
    }
    sections = [f"{name}\n{'=' * len(name)}\n\n{notice}\n" for name, notice in notices.items()]
    return "\n\n".join(["Adjutant includes the following work by others.", *sections])
