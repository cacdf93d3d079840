import { nameKey } from '@shared/base/text'
import { fullName } from '@shared/league/names'
import { skip, type Draft } from '../draft'

const MOST_DOUBTS = 10

/** One line of a sign-up list. */
export interface SignUp {
  line: number
  name: string
  /** What tells namesakes apart, the surest kind first, with a blank for a kind that is not given. */
  ids: string[]
  /** Why they will not be there. Null if they will, and undefined if the line does not say. */
  absence: string | null | undefined
  /** When they answered, if the list says. */
  moment?: number
  /** The tickets of one order are not changes of mind. */
  order?: string
}

/** Names everybody whose last word is that they are coming. A namesake becomes "Sam (2)". */
export function notePeople(signUps: readonly SignUp[], draft: Draft): void {
  const coming = peopleAmong(signUps).flatMap((lines) => {
    const { line, absence } = lastWord(lines)
    return draft.at(line, () => (absence ? skip(absence) : lines.slice(0, 1))) ?? []
  })
  const typed = new Set(coming.map(({ name }) => nameKey(name)))
  const firsts = new Map<string, { line: number; number: number }>()
  const { doubts } = draft.reading.layout
  for (const { line, name } of coming) {
    const first = firsts.get(nameKey(name))
    if (!first) {
      firsts.set(nameKey(name), { line, number: 1 })
      draft.at(line, () => draft.names.of(name))
      continue
    }
    do first.number += 1
    while (typed.has(nameKey(fullName(name, String(first.number)))))
    const numbered = draft.at(line, () => draft.names.of(fullName(name, String(first.number))))
    if (!numbered || doubts.length >= MOST_DOUBTS) continue
    const other = `${name} on line ${line} has another id or address than on line ${first.line}`
    doubts.push(`${other}, and so is ${numbered}. Merge them if they are one person.`)
  }
}

/** Each person's lines, in the order in which they are first named. */
function peopleAmong(signUps: readonly SignUp[]): SignUp[][] {
  const people: SignUp[][] = []
  const byKey = new Map<string, Person>()
  for (const signUp of signUps) {
    const name = nameKey(signUp.name)
    const keys = signUp.ids.map((id, kind) => id && `${name}\n${kind}\n${id}`)
    const likely = [...keys, name].flatMap((key) => (key && byKey.get(key)) || [])
    let person = likely.find(({ ids }) => mayBeOne(ids, signUp.ids))
    if (!person) people.push((person = { ids: [], lines: [] }).lines)
    person.lines.push(signUp)
    for (const [kind, id] of signUp.ids.entries()) person.ids[kind] ||= id
    for (const key of [...keys, name]) byKey.set(key, person)
  }
  return people
}

interface Person {
  ids: string[]
  lines: SignUp[]
}

/** The surest kind of id that both have decides. */
function mayBeOne(ids: string[], others: string[]): boolean {
  const kind = ids.findIndex((id, at) => id && others[at])
  return kind < 0 || ids[kind] === others[kind]
}

/** By the clock where every answer has a time, since a sheet may have been sorted. */
function lastWord(lines: SignUp[]): Pick<SignUp, 'line' | 'absence'> {
  const answers = lines.filter(({ absence }) => absence !== undefined)
  if (answers.every(({ moment }) => moment !== undefined)) {
    answers.sort((a, b) => (a.moment ?? 0) - (b.moment ?? 0))
  }
  const last = answers.at(-1) ?? { line: 0, absence: null, order: undefined }
  return answers.find(({ order, absence }) => order && order === last.order && !absence) ?? last
}
