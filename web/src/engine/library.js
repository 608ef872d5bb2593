// Calls the C library. This is JavaScript, typed in comments, so that check-wrapper can run the
// page's own binding in Node.js with nothing installed.

/** @import { Module } from "./module" */
/** @import { Format, Job, Renderings, Reply, Request } from "./protocol" */

/** @type {Record<Format, number>} */
const FORMATS = { text: 0, json: 2, csv: 3, svg: 4, scenario: 5, notes: 6 };

// The layout of hiscore_error.
const ERROR_SIZE = 1024;
const STATUS_OFFSET = 8;
const MESSAGE_OFFSET = 12;
const BAD_USAGE = 2;

/** The blocks that one call takes from the module's memory. */
class Blocks {
  /** @param {Module} module */
  constructor(module) {
    this.module = module;
    /** @type {number[]} */
    this.taken = [];
  }

  /** @param {Uint8Array} bytes @returns {number} a copy of them, with a NUL after it */
  copy(bytes) {
    const block = this.module._malloc(bytes.length + 1);
    if (block === 0) throw new Error("there is not enough memory for these files");
    this.taken.push(block);
    this.module.HEAPU8.set(bytes, block);
    this.module.HEAPU8[block + bytes.length] = 0;
    return block;
  }

  /** @param {string} text @returns {number} */
  text(text) {
    return this.copy(new TextEncoder().encode(text));
  }

  /** @returns {void} */
  free() {
    for (const block of this.taken) this.module._free(block);
  }
}

/** @param {Blocks} blocks @param {number} handle @param {Request} request @returns {void} */
function fill(blocks, handle, { inputs = [], companions = [], fields = {}, options = {} }) {
  const { module } = blocks;
  for (const { name, bytes } of inputs) {
    module._hiscore_request_input(handle, blocks.text(name), blocks.copy(bytes), bytes.length);
  }
  for (const { name, bytes } of companions) {
    module._hiscore_request_with(handle, blocks.text(name), blocks.copy(bytes), bytes.length);
  }
  for (const [key, value] of Object.entries(fields)) {
    module._hiscore_request_field(handle, blocks.text(key), blocks.text(value));
  }
  for (const [key, value] of Object.entries(options)) {
    module._hiscore_request_option(handle, blocks.text(key), blocks.text(value));
  }
}

/** @param {Module} module @param {number} error @returns {Reply & { ok: false }} */
function failure(module, error) {
  const status = module.HEAP32[(error + STATUS_OFFSET) / Int32Array.BYTES_PER_ELEMENT] ?? 0;
  return { ok: false, status, message: module.UTF8ToString(error + MESSAGE_OFFSET) };
}

/**
 * @param {Module} module @param {number} result @param {Format[]} formats @param {number} error
 * @returns {Reply}
 */
function render(module, result, formats, error) {
  /** @type {Renderings} */
  const renderings = {};
  for (const format of formats) {
    const text = module._hiscore_render(result, FORMATS[format], error);
    if (text !== 0) {
      renderings[format] = module.UTF8ToString(text);
      module._hiscore_text_free(text);
    } else if (failure(module, error).status !== BAD_USAGE) {
      return failure(module, error);
    }
  }
  return { ok: true, renderings };
}

/** @param {Module} module @param {Job} job @returns {Reply} */
export function runJob(module, { request, formats }) {
  const blocks = new Blocks(module);
  let handle = 0;
  let result = 0;
  try {
    const error = blocks.copy(new Uint8Array(ERROR_SIZE));
    handle = module._hiscore_request_new(blocks.text(request.action));
    fill(blocks, handle, request);
    result = module._hiscore_run(handle, error);
    return result === 0 ? failure(module, error) : render(module, result, formats, error);
  } finally {
    module._hiscore_result_free(result);
    module._hiscore_request_free(handle);
    blocks.free();
  }
}
