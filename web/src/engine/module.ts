/** The WebAssembly module that `make wasm` builds. Every number is an address or a C integer. */
export interface Module {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  UTF8ToString(text: number, mostBytes?: number): string;
  _malloc(size: number): number;
  _free(block: number): void;
  _hiscore_request_new(action: number): number;
  _hiscore_request_free(request: number): void;
  _hiscore_request_input(request: number, name: number, bytes: number, size: number): void;
  _hiscore_request_with(request: number, name: number, bytes: number, size: number): void;
  _hiscore_request_field(request: number, key: number, value: number): void;
  _hiscore_request_option(request: number, key: number, value: number): void;
  _hiscore_request_file(request: number, file: number): void;
  _hiscore_file_load(request: number, error: number): number;
  _hiscore_file_free(file: number): void;
  _hiscore_run(request: number, error: number): number;
  _hiscore_result_free(result: number): void;
  _hiscore_render(result: number, format: number, error: number): number;
  _hiscore_text_free(text: number): void;
}

/** A file as the library takes it: its bytes, or the address of a hiscore_file. */
export type Input = { name: string; bytes: Uint8Array } | { loaded: number };
