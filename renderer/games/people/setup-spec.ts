export interface PeopleSetupSpec<Options = Record<string, unknown>> {
  /** What the starting player is called, such as "First Dreamer". Null where nobody starts. */
  firstRole: string | null
  /** A tick box, or with `choices` a list. */
  switches: {
    option: keyof Options & string
    label: string
    choices?: { value: unknown; label: string }[]
  }[]
}
