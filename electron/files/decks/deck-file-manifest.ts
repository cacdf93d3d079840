import { z } from 'zod'
import { parseOrRefuse, refuse } from '@shared/base/refusal'
import { counted, nameKey } from '@shared/base/text'
import { DECK_LIMITS } from '@shared/decks/own-deck'
import { parsePortrait } from '@shared/decks/portrait'
import { cardFields, deckSchemas } from '@shared/protocol/decks'

export const MANIFEST_PATH = 'deck.json'

const MARK = { format: 'close-call-deck', version: 1 } as const

const formatSchema = z.object({ format: z.literal(MARK.format) })
const versionSchema = z.object({ version: z.int().min(1) })
const headingSchema = deckSchemas['deck.create'].extend({ cards: z.array(z.unknown()) })
const cardSchema = z.object({ ...cardFields, photo: z.string().max(200).optional() })

/** `photo` is a path in the archive, and `portrait` a drawn one. Neither means initials. */
type ManifestCard = z.infer<typeof cardSchema>

export interface Manifest {
  name: string
  realPeople: boolean
  labels: string[]
  cards: ManifestCard[]
}

export function manifestText(manifest: Manifest): string {
  return `${JSON.stringify({ ...MARK, ...manifest }, null, 2)}\n`
}

/** Its refusals say what is wrong, and leave it to the caller to say with which file. */
export function parseManifest(text: string): Manifest {
  const json = jsonIn(text)
  if (!formatSchema.safeParse(json).success) {
    refuse('not-a-deck', `Its ${MANIFEST_PATH} does not describe a Close Call deck.`)
  }
  if (parseOrRefuse(versionSchema, json, `Its ${MANIFEST_PATH}`).version > MARK.version) {
    refuse('too-new', 'It was saved by a newer Close Call. Update this one.')
  }
  const { cards, ...heading } = parseOrRefuse(headingSchema, json, `Its ${MANIFEST_PATH}`)
  if (new Set(heading.labels.map(nameKey)).size < heading.labels.length) {
    refuse('repeated-label', 'Two of its facts have the same label.')
  }
  if (cards.length > DECK_LIMITS.cards) {
    refuse('deck-full', `It has ${cards.length} cards, and a deck holds ${DECK_LIMITS.cards}.`)
  }
  return { ...heading, cards: cards.map((card, at) => cardIn(card, at + 1, heading.labels)) }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    refuse('malformed', `Its ${MANIFEST_PATH} is not valid JSON.`)
  }
}

function cardIn(json: unknown, number: number, labels: string[]): ManifestCard {
  const fault = (cause: string): never => refuse('malformed', `Card ${number}: ${cause}`)
  const issue = cardSchema.safeParse(json).error?.issues[0]
  if (issue?.code === 'custom') fault(issue.message)
  const card = parseOrRefuse(cardSchema, json, `Card ${number}`)
  if (card.facts.length !== labels.length) {
    fault(`It has ${counted(card.facts.length, 'fact')} for ${counted(labels.length, 'label')}.`)
  }
  if (card.portrait !== undefined && !parsePortrait(card.portrait)) {
    fault('Its portrait is not one that Close Call can draw.')
  }
  return card
}
