declare module "@wasm/hiscore.mjs" {
  export default function create(): Promise<import("./module").Module>;
}
