/** A map that keeps only what was used last. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();

  constructor(
    private readonly most: number,
    private readonly release?: (value: Value) => void,
  ) {}

  async get(key: string, make: () => Promise<Value>): Promise<Value> {
    const value = this.values.get(key) ?? (await make());
    this.values.delete(key);
    this.values.set(key, value);
    for (const [oldest, unused] of this.values) {
      if (this.values.size <= this.most) break;
      this.values.delete(oldest);
      this.release?.(unused);
    }
    return value;
  }
}
