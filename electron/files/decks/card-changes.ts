import type { Remark } from '@shared/league/readings'
import type { OwnCard } from '@shared/decks/own-deck'
import { quoted } from '../sheets/grid'
import { answerIn } from './answers'
import { contactIn } from './contacts'
import { latestAnswer, type Entrant } from './entrants'
import { CONTACTS } from './furniture'
import type { KnownCards } from './known-cards'
import type { PeopleSheet } from './people-sheet'

const MOST_NAMED = 5

const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items)

/** One of the deck's labels after the import, and the column that fills it, or -1. */
export interface Source {
  label: string
  column: number
  isNew: boolean
}

export interface PlannedCard extends Pick<OwnCard, 'name' | 'facts'> {
  /** Left out for a new card. */
  id?: string
  keys: string[]
}

/** Works out what becomes of each person's card, and what the host should be told of it. */
export class CardChanges {
  readonly added: PlannedCard[] = []
  /** Those that are in the deck already, changed or not. */
  readonly kept = new Map<string, PlannedCard>()
  readonly differences: Remark[] = []
  readonly notes: Remark[] = []
  updated = 0

  constructor(
    private readonly sheet: PeopleSheet,
    private readonly sources: Source[],
    private readonly overwrite: boolean,
  ) {}

  take(entrants: Entrant[], known: KnownCards): void {
    const newcomers: Entrant[] = []
    for (const entrant of entrants) {
      const { name, line, keys } = entrant
      const card = known.get(entrant)
      if (card === 'deleted') {
        const fate = this.overwrite ? 'comes back' : 'stays out'
        this.differences.push({ line, message: `${name}’s card was deleted, and ${fate}.` })
        if (!this.overwrite) continue
      }
      if (typeof card === 'object') this.compare(entrant, card)
      else {
        const facts = this.sources.map((source) => this.fact(entrant, source, true))
        this.added.push({ name, facts, keys })
        newcomers.push(entrant)
      }
    }
    this.noteDoubts(newcomers)
    this.noteGaps()
    this.notes.sort((a, b) => a.line - b.line)
  }

  private compare(entrant: Entrant, { id, name, facts: before }: OwnCard): void {
    const earlier = this.kept.get(id)
    if (earlier) return void earlier.keys.push(...entrant.keys)
    const facts = this.sources.map((source, index) => {
      const old = before[index] ?? ''
      if (source.isNew) return this.fact(entrant, source, true)
      const text = this.fact(entrant, source, false)
      if (source.column < 0 || text === old) return old
      const shown = (fact: string): string => (fact ? quoted(fact) : 'empty')
      const message = this.overwrite
        ? `${name}’s ${source.label} changes from ${shown(old)} to ${shown(text)}.`
        : `${name}’s ${source.label} stays ${shown(old)}. In the sheet it is ${shown(text)}.`
      this.differences.push({ line: entrant.line, message })
      return this.overwrite ? this.fact(entrant, source, true) : old
    })
    if (facts.some((fact, index) => fact !== (before[index] ?? ''))) this.updated += 1
    this.kept.set(id, { id, name, facts, keys: [...entrant.keys] })
  }

  private fact(entrant: Entrant, { label, column }: Source, isUsed: boolean): string {
    const { furniture, isExport } = this.sheet
    const { text, changes } = answerIn(latestAnswer(entrant, column), {
      hasTickBoxes: !isExport && furniture.includes('timestamps'),
      // Furniture is a fact only because the host asked for it.
      keepsPrivate: isExport || Boolean(furniture[column]),
    })
    if (isUsed && changes.length > 0) {
      const message = `${entrant.name}’s ${label} ${listed(changes)}.`
      this.notes.push({ line: entrant.line, message })
    }
    return text
  }

  private noteDoubts(newcomers: Entrant[]): void {
    const column = this.sheet.furniture.findIndex((kind) => CONTACTS.includes(kind))
    const byContact = new Map<string, Entrant>()
    for (const entrant of newcomers) {
      const { name, line } = entrant
      const note = (message: string): void => void this.notes.push({ line, message })
      if (name.endsWith('…') && !this.sheet.isExport) note(`A long name is cut to “${name}”.`)
      const contact = contactIn(latestAnswer(entrant, column))?.toLowerCase()
      if (!contact) continue
      const other = byContact.get(contact)
      if (other) note(`${name} gave the same contact as ${other.name}. Each gets a card.`)
      byContact.set(contact, entrant)
    }
  }

  private noteGaps(): void {
    this.sources.forEach(({ label }, index) => {
      const names = this.added.filter(({ facts }) => !facts[index]).map(({ name }) => name)
      if (names.length === 0) return
      const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []
      const who = listed([...names.slice(0, MOST_NAMED), ...more])
      this.notes.push({ line: 0, message: `${label} is empty, and left off the card, for ${who}.` })
    })
  }
}
