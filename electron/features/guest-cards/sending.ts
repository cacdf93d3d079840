import { parseOrRefuse, refuse } from '@shared/base/refusal'
import { isDrawable } from '@shared/decks/initials'
import { personOn, type DeckHeading } from '@shared/decks/own-deck'
import { sentCardSchema, type SentCard } from '@shared/protocol/guest-cards'
import type { Allowances } from '../../server/allowance'
import { LIMITS } from '../../server/limits'
import { parseJson } from '../../server/refusals'
import { json, readBody, type Route } from '../../server/route'
import type { GuestCard } from '../../store/decks/guest-cards'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import {
  anyInitials,
  askedDeck,
  checkPortrait,
  hasLabels,
  keepPhoto,
  type PhotoQueue,
} from '../decks'
import type { Admission } from '../devices'

interface Needs extends Basics {
  admission: Admission
  photos: PhotoQueue
  /** By player. */
  allowances: Allowances
}

/** A card and its photo come in one request, so that no photo is kept unless its card was sent. */
export const ownCardRoutes: Route<Needs>[] = [
  {
    method: 'POST',
    path: /^\/api\/own-card$/,
    open: true,
    async answer(needs, { request, token }) {
      spendOne(needs, senderOf(needs, token))
      const body = await readBody(request, LIMITS.cardMegabytes, 'The card')
      const card = parseOrRefuse(sentCardSchema, parseJson(body.toString()), 'The card')
      checkAsked(needs, card)
      const jpeg = card.photo === undefined ? null : await develop(needs, card.photo)
      // Meanwhile the player may have been merged or erased, or the labels changed.
      receive(needs, senderOf(needs, token), card, jpeg)
      return json({})
    },
  },
]

function senderOf({ admission }: Needs, token: string): string {
  const playerId = admission.settings.on ? admission.holderOf(token)?.playerId : null
  return playerId ?? refuse('not-admitted', 'Wait for the host to let you in.')
}

function spendOne(needs: Needs, playerId: string): void {
  const allowance = needs.allowances.of(playerId)
  if (allowance.isSpent) refuse('too-often', 'That is a lot of changes. Try again in a minute.')
  allowance.spend()
}

function checkAsked({ store }: { store: Store }, { deckId, labels, facts }: SentCard): DeckHeading {
  const deck = askedDeck(store)
  if (deck?.id !== deckId) refuse('not-asked', 'The host is no longer asking for that card.')
  if (!hasLabels(deck, labels) || facts.length !== labels.length) {
    refuse('stale', 'The host has changed the questions. Look at your card and send it again.')
  }
  return deck
}

function develop({ photos }: Needs, photo: string): Promise<Uint8Array> {
  const bytes = Buffer.from(photo, 'base64')
  return photos.develop({ name: 'Your photo', bytes, megapixels: LIMITS.photoMegapixels })
}

function receive(needs: Needs, playerId: string, card: SentCard, jpeg: Uint8Array | null): void {
  const { store, world } = needs
  const { id: deckId, labels } = checkAsked(needs, card)
  const before = store.guestCards.of(playerId).find((each) => each.deckId === deckId)
  store.transaction(() => {
    const portrait = jpeg ? keepPhoto(needs, jpeg) : ownPortrait(needs, card, before)
    const person = personOn({ ...card, portrait }, labels)
    store.guestCards.send({ id: before?.id ?? world.newId(), deckId, playerId }, person)
    checkPortrait(needs, portrait)
    store.photos.sweep(world.now())
  })
}

/** Initials, a drawing, or a photo that is already on their own card. */
function ownPortrait({ store, world }: Needs, { portrait }: SentCard, before?: GuestCard): string {
  const theirs = before ? [before.waiting?.portrait, store.decks.card(before.id)?.portrait] : []
  if (portrait === undefined) return anyInitials({ world })
  if (isDrawable(portrait) || theirs.includes(portrait)) return portrait
  refuse('no-such-portrait', 'That photo is no longer here. Choose it again.')
}
