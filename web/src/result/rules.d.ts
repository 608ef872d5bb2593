/** Made by scripts/rules.js. */
declare module "virtual:rules" {
  /** Text, or a tag and then its children. */
  export type Markup = string | Markup[];
  const rules: Record<string, Markup>;
  export default rules;
}
