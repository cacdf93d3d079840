import builtIn from './people.json'

export interface Fact {
  label: string
  text: string
}

export interface Person {
  name: string
  /** A description that `parsePortrait` reads, or what `photoPortrait` or `initialsOver` gives. */
  portrait: string
  facts: Fact[]
}

export interface Deck {
  title: string
  people: Person[]
}

export const BUILT_IN_DECK: Deck = {
  title: builtIn.title,
  people: builtIn.people.map(({ name, portrait, facts }) => ({
    name,
    portrait,
    facts: Object.entries(facts).map(([label, text]) => ({ label, text })),
  })),
}

/** Whether this is one of the built-in people, with their name and facts unchanged. */
export function isBuiltIn({ name, facts }: Person): boolean {
  return BUILT_IN_DECK.people.some(
    (each) => each.name === name && JSON.stringify(each.facts) === JSON.stringify(facts),
  )
}
