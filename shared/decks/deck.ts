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

const BUILT_IN_FACTS = new Map(BUILT_IN_DECK.people.map(({ name, facts }) => [name, facts]))

/** Whether this is one of the built-in people, with their name and facts unchanged. */
export function isBuiltIn({ name, facts }: Pick<Person, 'name' | 'facts'>): boolean {
  const known = BUILT_IN_FACTS.get(name)
  return (
    known?.length === facts.length &&
    known.every(({ label, text }, at) => label === facts[at]?.label && text === facts[at].text)
  )
}
