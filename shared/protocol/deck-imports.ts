import { z } from 'zod'
import { choicesSchema, COLUMN_ROLES, type Layout, type Remark } from '../league/readings'
import type { Person } from '../decks/deck'
import { id } from './fields'
import type { Capped } from './imports'

/** What a column can be, other than a name or whether somebody is coming. */
export const MEANINGS = ['ignore', 'fact', 'consent', 'opt-out'] as const

export type Meaning = (typeof MEANINGS)[number]

/** What the host has said about a sheet of people. Whatever is left out is suggested. */
const deckChoicesSchema = choicesSchema.pick({ sheet: true }).extend({
  /** By column. Null takes the suggestion. */
  roles: z.array(z.enum(COLUMN_ROLES).nullable()).max(2000).optional(),
  /** The deck to add to, which is made if there is none of this name. */
  deck: z.string().max(200).optional(),
  /** By column. Null takes the suggestion. */
  labels: z.array(z.string().max(200).nullable()).max(2000).optional(),
  /** The same as `roles`, with the columns known by their headings or letters. */
  named: z.partialRecord(z.enum(MEANINGS), z.array(z.string()).max(100)).optional(),
  /** By line: whether it is the same person as the earlier line with that name. */
  samePerson: z.record(z.string(), z.boolean()).optional(),
  /** Takes the sheet's word over the deck's: changed facts are replaced, and deleted cards return. */
  overwrite: z.boolean().optional(),
})

export type DeckChoices = z.infer<typeof deckChoicesSchema>

/** `uploadId` is the answer to `POST /api/imports/deck`, with the file's `?name`. */
export const deckImportSchemas = {
  'import.previewDeck': z.object({ uploadId: id, choices: deckChoicesSchema }),
  'import.applyDeck': z.object({ uploadId: id, choices: deckChoicesSchema }),
}

export interface DeckImportReplies {
  'import.previewDeck': DeckReport
  'import.applyDeck': DeckReport & { deckId: string }
}

export interface DeckColumn {
  /** What a card calls it, if it is a fact. */
  label: string
  /** Why it is left out unless the host asks for it: "phone numbers". */
  reason: string | null
  /** For a yes or no that may be permission. Nothing is imported while any is open. */
  question: 'open' | 'answered' | null
}

/** A line with the name of an earlier one. */
export interface Repeat extends Remark {
  samePerson: boolean
}

/** What importing a sheet into a deck would do, or has done. */
export interface DeckReport {
  layout: Layout
  /** One for each of the layout's. */
  columns: DeckColumn[]
  deck: { name: string; isNew: boolean; labels: string[]; newLabels: string[] }
  added: Capped<string>
  alreadyHere: number
  /** How many of those get a new or changed fact. */
  updated: number
  /** Those who did not agree to be shown, and get no card. */
  unwilling: Capped<Remark>
  /** How many of those have a card now, and lose it. */
  removed: number
  samples: Person[]
  repeats: Capped<Repeat>
  /** Where the deck and the sheet disagree, which `overwrite` settles. */
  differences: Capped<Remark>
  /** Answers that were cut, joined or left empty, and anything else to look at. */
  notes: Capped<Remark>
  skipped: Capped<Remark>
  problems: Capped<Remark>
}
