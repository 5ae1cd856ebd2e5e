"""Every version that the build depends on, apart from the npm packages in package-lock.json."""

from __future__ import annotations

from dataclasses import dataclass

# From conda-forge. Changing a line makes a new prefix in the cache.
TOOLS = (
    "actionlint=1.7.12",
    "ccache=4.14",
    "cereal=1.3.2",
    "clang-format=21.1.8",
    "clangxx=21.1.8",
    "cli11=2.7.2",
    "cmake=4.4.4",
    "compiler-rt=21.1.8",
    "emscripten=4.0.9",
    "fmt=12.2.0",
    "fonttools=4.67.0",
    "libiconv=1.18",
    "mypy=1.20.0",
    "ninja=1.13.2",
    "nlohmann_json=3.12.0",
    "nodejs=24",
    "python=3.13",
    "ruff=0.16.9",
    "tomlplusplus=3.3.0",
)

# The emscripten package holds binaryen at 117, which rejects the options of emcc 4.0.9, so this has its own prefix.
BINARYEN = ("binaryen=121",)

# From 22 on it passes over system headers, which makes it three times as quick. Emscripten holds the compiler back.
CLANG_TIDY = ("clang=22.1.0", "clang-tools=22.1.0")


@dataclass(frozen=True)
class Archive:
    location: str
    sha256: str


@dataclass(frozen=True)
class Source:
    """Debian repacks some tarballs, so a source has one pin for each origin."""

    name: str
    debian: Archive  # Relative to a mirror's pool/main/.
    upstream: Archive


CATCH2 = Source(
    "catch2",
    Archive("c/catch2/catch2_3.7.1.orig.tar.gz", "c991b247a1a0d7bb9c39aa35faf0fe9e19764213f28ffba3109388e62ee0269c"),
    Archive(
        "https://github.com/catchorg/Catch2/archive/refs/tags/v3.7.1.tar.gz",
        "c991b247a1a0d7bb9c39aa35faf0fe9e19764213f28ffba3109388e62ee0269c",
    ),
)
IMGUI = Source(
    "imgui",
    Archive(
        "i/imgui/imgui_1.92.2b%2bds.orig.tar.xz", "e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48"
    ),
    Archive(
        "https://github.com/ocornut/imgui/archive/refs/tags/v1.92.2b.tar.gz",
        "da3d453cce74e0fb3d67f8d798a2a8d04fcaf0b33ce0e0131d0695dfc4f64191",
    ),
)
LIBSODIUM = Source(
    "libsodium",
    Archive(
        "libs/libsodium/libsodium_1.0.18.orig.tar.gz",
        "d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4",
    ),
    Archive(
        "https://github.com/jedisct1/libsodium/archive/refs/tags/1.0.18.tar.gz",
        "d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4",
    ),
)
PEGTL = Source(
    "pegtl",
    Archive(
        "t/tao-pegtl/tao-pegtl_3.2.7.orig.tar.gz", "15165db7a5631d78ca7be2ea9653dd6e6e49018971ccde691110fb256b8a3148"
    ),
    Archive(
        "https://github.com/taocpp/PEGTL/archive/refs/tags/3.2.7.tar.gz",
        "d6cd113d8bd14e98bcbe7b7f8fc1e1e33448dc359e8cd4cca30e034ec2f0642d",
    ),
)
QRCODEGEN = Source(
    "qrcodegen",
    Archive(
        "q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz",
        "2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60",
    ),
    Archive(
        "https://github.com/nayuki/QR-Code-generator/archive/refs/tags/v1.8.0.tar.gz",
        "2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60",
    ),
)
SDL2 = Source(
    "sdl2",
    Archive(
        "libs/libsdl2/libsdl2_2.32.4%2bdfsg.orig.tar.gz",
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    ),
    Archive(
        "https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz",
        "f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934",
    ),
)
UCHARDET = Source(
    "uchardet",
    Archive(
        "u/uchardet/uchardet_0.0.8.orig.tar.xz", "e97a60cfc00a1c147a674b097bb1422abd9fa78a2d9ce3f3fdcc2e78a34ac5f0"
    ),
    Archive(
        "https://www.freedesktop.org/software/uchardet/releases/uchardet-0.0.8.tar.xz",
        "e97a60cfc00a1c147a674b097bb1422abd9fa78a2d9ce3f3fdcc2e78a34ac5f0",
    ),
)
UTF8PROC = Source(
    "utf8proc",
    Archive(
        "u/utf8proc/utf8proc_2.9.0.orig.tar.gz", "18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1"
    ),
    Archive(
        "https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.9.0.tar.gz",
        "18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1",
    ),
)
ZLIB = Source(
    "zlib",
    Archive(
        "z/zlib/zlib_1.3.dfsg%2breally1.3.1.orig.tar.gz",
        "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb",
    ),
    Archive(
        "https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz",
        "9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23",
    ),
)
