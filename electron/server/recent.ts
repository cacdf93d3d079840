/** The latest so many commands that are not stored under their ids, with what became of each. */
export class Recent<Outcome = true> extends Map<string, Outcome> {
  constructor(private readonly most: number) {
    super()
  }

  override set(commandId: string, outcome: Outcome): this {
    super.set(commandId, outcome)
    const [oldest = ''] = this.keys()
    if (this.size > this.most) this.delete(oldest)
    return this
  }
}
