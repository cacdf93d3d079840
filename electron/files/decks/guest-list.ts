import type { Reading, Remark } from '@shared/league/readings'
import type { OwnCard } from '@shared/decks/own-deck'
import type { DeckChoices, Repeat } from '@shared/protocol/deck-imports'
import { Columns, NAME_ROLES } from '../readers/columns'
import { Draft } from '../readers/draft'
import { quoted } from '../sheets/grid'
import { columnChoices, type ColumnChoice } from './column-choices'
import { Consent } from './consent'
import { peopleIn, type Entrant } from './entrants'
import { knownCards, type HeldDeck, type KnownCards } from './known-cards'
import type { PeopleSheet } from './people-sheet'
import { refusersCards } from './refusers-cards'

/** Who is in a sheet, and which of them may have a card. */
export interface GuestList {
  columns: ColumnChoice[]
  everybody: Entrant[]
  /** Those who are coming, and may be shown. */
  willing: Entrant[]
  /** Why each of those who may not be shown gets no card. */
  unwilling: Remark[]
  known: KnownCards
  removedIds: string[]
  repeats: Repeat[]
  notes: Remark[]
  /** For its layout and the lines that it skips. */
  reading: Reading
  /** Why there is nothing to import. */
  fault: string | null
}

export function guestList(sheet: PeopleSheet, choices: DeckChoices, deck: HeldDeck): GuestList {
  const columns = columnChoices(sheet, choices, deck)
  const roles = columns.map(({ who }) => who)
  const who = new Columns(sheet.table, roles)
  const clash = who.has(...NAME_ROLES)
    ? who.clash(['consent', 'opt-out'])
    : 'No column of names was found. Say which it is, or head it “Name”.'
  const consent = new Consent(sheet.table, roles, !sheet.isExport)
  const draft = new Draft('sheet')
  const { entrants, absent, repeats } = clash
    ? { entrants: [], absent: [], repeats: [] }
    : peopleIn(sheet, who, consent, choices, draft)

  const objections = new Map(
    [...entrants, ...absent].flatMap((entrant) => {
      const objection = consent.objectionIn(entrant.rows)
      return objection ? [[entrant, objection] as const] : []
    }),
  )
  const willing = entrants.filter((entrant) => !objections.has(entrant))
  // The willing come first, so that a card known only by its name is not taken for a namesake's.
  const everybody = [...new Set([...willing, ...entrants, ...absent])]
  const matched = knownCards(deck, everybody)
  const cardOf = refusersCards(sheet, deck, matched, willing)
  const imported = new Set(deck.imported.values())

  const [aboutCards, others, notes]: [Remark[], Remark[], Remark[]] = [[], [], []]
  const removed = new Set<OwnCard>()
  for (const [entrant, { text, isRefusal }] of objections) {
    const { name, line } = entrant
    const remark = (fate = ''): Remark => ({ line, message: `${name} ${text}.${fate}` })
    const card = cardOf(entrant)
    if (card === undefined) {
      if (entrants.includes(entrant)) others.push(remark())
    } else if (card === 'unsure') {
      aboutCards.push(
        remark(
          ' A card of that name stays, as it may be somebody else’s. If it is theirs, delete it.',
        ),
      )
    } else if (isRefusal || imported.has(card.id)) {
      removed.add(card)
      const called = card.name === name ? '' : `, ${quoted(card.name)},`
      aboutCards.push(remark(` Their card${called} is taken out of the deck and its matches.`))
    } else notes.push(remark(' The card that was made for them by hand stays.'))
  }
  // A long list is cut short, and what becomes of a card must be seen.
  const unwilling = [aboutCards, others].flatMap((list) => list.sort((a, b) => a.line - b.line))
  const left = { ...deck, cards: deck.cards.filter((card) => !removed.has(card)) }
  const isEmpty = willing.length === 0 && removed.size === 0
  const [first] = unwilling
  const nobody = first
    ? `Nobody in it has clearly agreed to be shown: ${first.message}`
    : 'There is nobody in it to make a card for.'
  return {
    columns,
    everybody,
    willing,
    unwilling,
    known: new Map([...matched, ...knownCards(left, willing)]),
    removedIds: [...removed].map(({ id }) => id),
    repeats,
    notes,
    reading: draft.asPlayers(),
    fault: clash ?? (isEmpty ? nobody : null),
  }
}
