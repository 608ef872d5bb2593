declare module "@wasm/hiscore.mjs" {
  export default function create(): import("./module").Module;
}
