/** A long piece of work, such as an import, of which there is one at a time. */
export interface Job {
  /** "Importing results". */
  label: string
  /** From 0 to 1, or null while that is not known. */
  progress: number | null
}
