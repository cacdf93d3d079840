export interface Choice<Value> {
  value: Value
  label: string
  /** From 1: the number on the big screen, which is also its key. */
  number: number
  /** The player whose token stands beside the label. */
  player?: string
  chosen?: boolean
  disabled?: boolean
}
