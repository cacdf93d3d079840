import { nameKey, plainWords } from '@shared/base/text'
import { DECK_LIMITS } from '@shared/decks/own-deck'
import { cutTo, oneLine } from './answers'

/** Questions whose label is not among their words, as `plainWords` gives them. */
const STOCK_QUESTIONS: [RegExp, string][] = [
  [/^how old are you\b/, 'Age'],
  [/^how tall are you\b/, 'Height'],
  [/^where (?:are you|do you come) (?:originally )?from\b/, 'From'],
  [/^where did you grow up\b/, 'Grew up in'],
  [/^where were you born\b/, 'Born in'],
  [/^(?:what|which|in what|in which) year were you born\b|^when were you born\b/, 'Born'],
  [/^where do you (?:currently )?live(?: now)?$/, 'Home'],
  [/^what do you do(?: for (?:a living|work)| at work)?$/, 'Job'],
  [/\b(?:do for fun|(?:spare|free) time)$/, 'Hobby'],
  [/^how do you know the\b/, 'Connection'],
  [/^how long have you (?:worked|been (?:at|with|here|working))\b/, 'Time here'],
  [/\b(?:fun|surprising|interesting|random) fact\b/, 'Fun fact'],
  [/\b(?:nobody|no one|few people|people dont|we dont) (?:here )?knows?\b/, 'Little-known fact'],
  [/^(?:is there )?anything else\b/, 'Anything else'],
  [/^where\b.*\b(?:travel|holiday|vacation|visit)\b/, 'Travel'],
]

const FAVOURITE = '(?:all[- ]time |absolute )?(?:favou?rite|fave?) '
const YOUR = "(?:what|who|which|where|when)(?:'?s| is| are| was| were| would be) your"

/** Each captures what a question is about. The first that fits decides. */
const SUBJECTS = [
  `^(?:${YOUR}|(?:tell us|name|describe|share|list|enter)(?: about)? your|your) (?:${FAVOURITE})?(.+)`,
  `^${FAVOURITE}(.+)`,
  '^if you (?:could|had to) (?:only )?\\w+ (?:only )?(?:any|one|an?) ([^ ,]+)',
  '^if you (?:were|had) (?:an?|any|one) ([^,]+)',
  '^(?:what|which|how many) (?:(?:kind|type|sort) of )?(.+?) (?:do|did|are|is|was|were|have|would|could|can|will)\\b',
  `^(?:do you (?:have|own|play|prefer)|are you|have you got|tell us(?: about)?|name|share|describe|pick|choose)(?: an?| any| one| the)? (?:${FAVOURITE})?(.+)`,
  "^(?:what|who|which)(?:'?s| is| are| was) (?:the |an? |one )?(.+)",
  '^(?:how do you (?:take|like) your|would you rather|have you ever|can you|do you) (.+)',
].map((pattern) => new RegExp(pattern, 'iu'))

const AFTERTHOUGHT =
  /(?:,| (?:and why|and what|if|that|when|you|you'[a-z]+|of all time|ever|at the moment|right now|in the world|about (?:you|yourself)|to (?:eat|watch|play|listen to))\b).*/i

/** What a card could call the answers under a heading. A short heading stays as it is. */
export function labelFor(heading: string): string {
  const text = oneLine(heading.slice(0, 1000).replace(/\n.*/s, '')).replaceAll('’', "'")
  const bare = text.replace(/^(?:Q ?\d+[.):]?|\d+[.)]) /i, '').replace(/[\s*:]+$/, '')
  // Google Forms heads each row of a grid "The question [The row]".
  const gridRow = /. \[(.+)\]$/.exec(bare)?.[1]
  if (gridRow) return fitted(gridRow)
  const isQuestion = /[?？]|^(?:your|what|which|where|who|how|tell us)\b/i.test(bare)
  if (!isQuestion && Array.from(bare).length <= DECK_LIMITS.labelLength) return bare

  const question = bare
    .replace(/ ?\(.*?\)|^please |^¿/gi, '')
    .replace(/\s*(?:[?？!]|\.(?: |$)).*/, '')
  const words = plainWords(question)
  const stock = STOCK_QUESTIONS.find(([pattern]) => pattern.test(words))
  if (stock) return stock[1]
  const subject = SUBJECTS.map((pattern) => pattern.exec(question)?.[1]).find(Boolean)
  return fitted(subject?.replace(AFTERTHOUGHT, '') || question || bare)
}

/** A label as an export heads its column, where "name" is taken by the cards' own names. */
export function headingFor(label: string): string {
  return nameKey(label) === 'name' ? `${label} (fact)` : label
}

/** "Food", or "Food 2" if that is taken. */
export function freeLabel(wanted: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey))
  let label = wanted
  for (let number = 2; keys.has(nameKey(label)); number += 1) {
    label = `${cutTo(wanted, DECK_LIMITS.labelLength - ` ${number}`.length)} ${number}`
  }
  return label
}

function fitted(text: string): string {
  const isShouted = text.length > 3 && text === text.toUpperCase()
  const capitalised = (isShouted ? text.toLowerCase() : text)
    .replace(/^./u, (first) => first.toUpperCase())
    .replaceAll("'", '’')
  return cutTo(capitalised, DECK_LIMITS.labelLength)
}
