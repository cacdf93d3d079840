/** One line of an `OrderedList`. */
export interface Listed {
  id: string
  name: string
  detail?: string
}
