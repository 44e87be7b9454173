// A browser decodes files in its own time, so it is given them all before the game starts.
#pragma once

#include <medley/app/files/asset.hpp>
#include <medley/app/files/picture_header.hpp>
#include <medley/app/sound/wav.hpp>

#include <emscripten.h>

#include <string>

namespace medley::app::detail::page {

// clang-format off

/// Each file is tried as a picture and then as a sound, whatever its name says.
inline void decode_folder(const std::string& folder) {
    os::for_each_name(folder, [&](const std::string& name) {
        const std::string path = folder + '/' + name;
        if (name == "." || name == "..") return;
        if (os::is_folder(path)) return decode_folder(path);
        std::string bytes;
        if (!os::read_file(path, bytes)) return;
        make_plain_if_wav(bytes);
        if (const std::string_view exif = picture_header(bytes).exif_of_png(); !exif.empty())
            bytes.erase(static_cast<std::size_t>(exif.data() - bytes.data()), exif.size());
        EM_ASM(({
            const page = Module.medley, path = UTF8ToString($0), bytes = HEAPU8.slice($1, $1 + $2);
            const forCard = {premultiplyAlpha: "premultiply", colorSpaceConversion: "none"};
            ++page.undecoded;
            createImageBitmap(new Blob([bytes]), forCard)
                .then(image => page.images.set(path, image))
                .catch(() => new OfflineAudioContext(1, 1, 48000).decodeAudioData(bytes.buffer)
                    .then(buffer => page.buffers.set(path, buffer)))
                .catch(() => {}) // It may be a level. If not, it is reported when it is used.
                .then(() => --page.undecoded);
        }), path.c_str(), bytes.data(), bytes.size());
    });
}

inline void decode_assets() {
    EM_ASM(({ Object.assign(Module.medley, {images: new Map(), buffers: new Map(), undecoded: 0}); }));
    decode_folder(asset_folder());
}

inline bool has_decoded_assets() { return EM_ASM_INT({ return Module.medley.undecoded; }) == 0; }

// clang-format on

} // namespace medley::app::detail::page
