// Draws with WebGL.
#pragma once

#include <medley/app/files/asset.hpp>
#include <medley/app/frame_loop.hpp>

#include <emscripten.h>

#include <string>
#include <utility>

namespace medley::app::detail::page {

// clang-format off

class painter final : picture_loader {
public:
    explicit painter(bool antialias) {
        load_pictures_with(this);
        EM_ASM(({
            const page = Module.medley;
            const gl = page.gl = page.canvas.getContext("webgl", {alpha: false, depth: false, antialias: $0 != 0});
            // What each picture is made from, by its address. A lost context needs them again.
            page.sources = new Map();
            page.sources.set(0, {image: new ImageData(new Uint8ClampedArray(4).fill(255), 1)});
            page.longestSide = gl && gl.getParameter(gl.MAX_TEXTURE_SIZE) || Infinity;
            if (!gl) {
                page.tell("This game needs WebGL, which this browser lacks or has turned off.");
                return;
            }

            const setUp = () => {
                const program = gl.createProgram();
                const add = (kind, source) => {
                    const shader = gl.createShader(kind);
                    gl.shaderSource(shader, source);
                    gl.compileShader(shader);
                    gl.attachShader(program, shader);
                };
                add(gl.VERTEX_SHADER,
                    "attribute vec2 position, texel; attribute vec4 color;" +
                    "uniform vec3 toClip[2]; uniform vec2 size; varying vec2 at; varying vec4 tint;" +
                    "void main() { vec3 p = vec3(position, 1.0); at = texel / size; tint = color;" +
                    "gl_Position = vec4(dot(toClip[0], p), dot(toClip[1], p), 0.0, 1.0); }");
                add(gl.FRAGMENT_SHADER,
                    "precision highp float; uniform sampler2D image; varying vec2 at; varying vec4 tint;" +
                    "void main() { gl_FragColor = tint * texture2D(image, at); }");
                gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
                const attribute = (index, name, count, type, offset) => {
                    gl.bindAttribLocation(program, index, name);
                    gl.enableVertexAttribArray(index);
                    gl.vertexAttribPointer(index, count, type, type != gl.FLOAT, $1, offset);
                };
                attribute(0, "position", 2, gl.FLOAT, 0);
                attribute(1, "color", 4, gl.UNSIGNED_BYTE, 8);
                attribute(2, "texel", 2, gl.FLOAT, 12);
                gl.linkProgram(program);
                if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
                    page.tell("This graphics card cannot draw the game. " + gl.getProgramInfoLog(program));
                gl.useProgram(program);
                gl.enable(gl.BLEND);
                page.toClip = gl.getUniformLocation(program, "toClip");
                page.size = gl.getUniformLocation(program, "size");
                page.textures = new Map();
            };
            setUp();
            page.canvas.addEventListener("webglcontextlost", event => event.preventDefault());
            page.canvas.addEventListener("webglcontextrestored", setUp);

            // The shader goes by shares of a picture, so a smaller copy can stand in for it.
            const fitted = source => {
                const image = source.image;
                if (Math.max(image.width, image.height) <= page.longestSide) return image;
                const penOf = (width, height) => Object.assign(document.createElement("canvas"),
                    {width: width, height: height}).getContext("2d");
                const halved = side => side > page.longestSide ? halved(Math.ceil(side / 2)) : side;
                const whole = image instanceof ImageData && penOf(image.width, image.height);
                if (whole) whole.putImageData(image, 0, 0);
                const pen = penOf(halved(image.width), halved(image.height));
                pen.imageSmoothingEnabled = !!source.smooth;
                pen.drawImage(whole ? whole.canvas : image, 0, 0, pen.canvas.width, pen.canvas.height);
                return pen.canvas;
            };

            page.bind = address => {
                const source = page.sources.get(address);
                if (!page.textures.has(address)) page.textures.set(address, {name: gl.createTexture()});
                const texture = page.textures.get(address);
                gl.bindTexture(gl.TEXTURE_2D, texture.name);
                gl.uniform2f(page.size, source.image.width, source.image.height);
                if (texture.source == source) return;
                texture.source = source;
                gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, fitted(source));
                for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
                    gl.texParameteri(gl.TEXTURE_2D, name, source.smooth ? gl.LINEAR : gl.NEAREST);
                for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
                    gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
            };
        }), antialias, sizeof(drawing::vertex));
    }

    /// Lets the game draw a frame.
    static void paint(frame_loop& loop, const color& background) {
        clear(background);
        loop.draw(show);
    }

private:
    static void clear(const color& background) {
        EM_ASM(({
            const gl = Module.medley.gl;
            if (!gl) return;
            gl.clearColor($0 / 255, $1 / 255, $2 / 255, 1);
            gl.clear(gl.COLOR_BUFFER_BIT);
        }), background.r, background.g, background.b);
    }

    static void show(const pass& next) {
        if (next.shown != nullptr && std::exchange(next.shown->has_new_pixels, false))
            take_pixels(*next.shown);
        EM_ASM(({
            const page = Module.medley, gl = page.gl;
            if (!gl || gl.isContextLost()) return;
            const floats = (address, count) => HEAPF32.subarray(address >> 2, (address >> 2) + count);
            const port = floats($2, 4);
            const blends = [[gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA], [gl.SRC_ALPHA, gl.ONE],
                            [gl.DST_COLOR, gl.ZERO]];
            page.bind($0);
            gl.blendFunc(blends[$1][0], blends[$1][1]);
            gl.viewport(port[0], page.canvas.height - port[1] - port[3], port[2], port[3]);
            gl.uniform3fv(page.toClip, floats($3, 6));
            gl.bufferData(gl.ARRAY_BUFFER, HEAPU8.subarray($4, $4 + $5 * $6), gl.STREAM_DRAW);
            gl.drawArrays(gl.TRIANGLES, 0, $5);
        }), next.shown, static_cast<int>(next.blend), &next.port, &next.to_clip[0], next.vertices,
            next.count, sizeof(drawing::vertex));
    }

    static void tell_if_too_large(const std::string& name, vec2 size) {
        const auto of_card = static_cast<float>(EM_ASM_DOUBLE({ return Module.medley.longestSide; }));
        const float longest = medley::detail::math::greater(size.x, size.y);
        if (longest > of_card && longest <= picture::longest_side)
            complain_to_player(too_large(name, size, of_card) + ", so it is shown with less detail");
    }

    static void take_pixels(const picture& made) {
        tell_if_too_large(made.name, made.size);
        EM_ASM(({
            const bytes = new Uint8ClampedArray(HEAPU8.subarray($1, $1 + 4 * $2));
            Module.medley.sources.set($0, {image: new ImageData(bytes, $3), smooth: $4});
        }), &made, made.pixels.data(), made.pixels.size(), static_cast<int>(made.size.x),
            made.smooth && !made.is_broken);
    }

    vec2 load(picture& into, const asset& file) override {
        vec2 size;
        EM_ASM(({
            const image = Module.medley.images.get(UTF8ToString($1));
            if (!image) return;
            Module.medley.sources.set($0, {image: image, smooth: $2});
            HEAPF32.set([image.width, image.height], $3 >> 2);
        }), &into, file.path.c_str(), into.smooth, &size);
        tell_if_too_large(into.name, size);
        return size;
    }
};

// clang-format on

} // namespace medley::app::detail::page
