import { foldText } from '../base/text'
import type { Fact, Person } from './deck'

type WithFacts = Pick<Person, 'facts'>

/** Each label that any of them has, once: a host's "job" is the built-in deck's "Job". */
export function labelsOf(people: readonly WithFacts[]): string[] {
  const all = people.flatMap(({ facts }) => facts.map(({ label }) => label))
  const keys = all.map(foldText)
  return all.filter((label, index) => keys.indexOf(foldText(label)) === index)
}

export function factUnder(facts: readonly Fact[], label: string): string | undefined {
  return facts.find((fact) => foldText(fact.label) === foldText(label))?.text
}

export interface Comparison {
  label: string
  /** One for each person, undefined for those without this fact. */
  texts: (string | undefined)[]
  same: boolean
}

/** A row for each label, starting with those that they all have. */
export function compared(people: readonly WithFacts[]): Comparison[] {
  const gaps = ({ texts }: Comparison): number => texts.filter((text) => !text).length
  return labelsOf(people)
    .map((label) => {
      const texts = people.map(({ facts }) => factUnder(facts, label))
      const different = new Set(texts.map((text) => text && foldText(text)))
      return { label, texts, same: texts.length > 1 && different.size === 1 }
    })
    .sort((a, b) => gaps(a) - gaps(b))
}
