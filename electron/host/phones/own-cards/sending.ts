import { parseOrRefuse, refuse } from '@shared/engine/refusal'
import { isDrawable } from '@shared/people/initials'
import { personOn, type DeckHeading } from '@shared/people/own-deck'
import { sentCardSchema, type SentCard } from '@shared/protocol/guest-cards'
import type { GuestCard } from '../../../store/guest-cards'
import { Allowances } from '../../allowance'
import { json, readBody, type Route } from '../../api/route'
import { anyInitials, checkPortrait, hasLabels } from '../../decks'
import { LIMITS } from '../../limits'
import { developPhoto, keepPhoto } from '../../photos'
import { parseJson } from '../../refusals'
import type { Services } from '../../services'
import { askedDeck } from './views'

const allowances = new WeakMap<Services, Allowances>()

/** A card and its photo come in one request, so that no photo is kept unless its card was sent. */
export const ownCardRoutes: Route[] = [
  {
    method: 'POST',
    path: /^\/api\/own-card$/,
    open: true,
    async answer(services, { request, token }) {
      spendOne(services, senderOf(services, token))
      const body = await readBody(request, LIMITS.cardMegabytes, 'The card')
      const card = parseOrRefuse(sentCardSchema, parseJson(body.toString()), 'The card')
      checkAsked(services, card)
      const jpeg = card.photo === undefined ? null : await develop(services, card.photo)
      // Meanwhile the player may have been merged or erased, or the labels changed.
      receive(services, senderOf(services, token), card, jpeg)
      return json({})
    },
  },
]

function senderOf({ door }: Services, token: string): string {
  const playerId = door.settings.on ? door.holderOf(token)?.playerId : null
  return playerId ?? refuse('not-admitted', 'Wait for the host to let you in.')
}

function spendOne(services: Services, playerId: string): void {
  const all =
    allowances.get(services) ?? new Allowances(LIMITS.cardsByGuest, () => services.world.uptime())
  allowances.set(services, all)
  const allowance = all.of(playerId)
  if (allowance.isSpent) refuse('too-often', 'That is a lot of changes. Try again in a minute.')
  allowance.spend()
}

function checkAsked({ store }: Services, { deckId, labels, facts }: SentCard): DeckHeading {
  const deck = askedDeck(store)
  if (deck?.id !== deckId) refuse('not-asked', 'The host is no longer asking for that card.')
  if (!hasLabels(deck, labels) || facts.length !== labels.length) {
    refuse('stale', 'The host has changed the questions. Look at your card and send it again.')
  }
  return deck
}

function develop({ hire }: Services, photo: string): Promise<Uint8Array> {
  const bytes = Buffer.from(photo, 'base64')
  return developPhoto(hire, { name: 'Your photo', bytes, megapixels: LIMITS.photoMegapixels })
}

function receive(
  services: Services,
  playerId: string,
  card: SentCard,
  jpeg: Uint8Array | null,
): void {
  const { store, world, publish } = services
  const { id: deckId, labels } = checkAsked(services, card)
  const before = store.guestCards.of(playerId).find((each) => each.deckId === deckId)
  store.transaction(() => {
    const portrait = jpeg ? keepPhoto(services, jpeg) : ownPortrait(services, card, before)
    const person = personOn({ ...card, portrait }, labels)
    store.guestCards.send({ id: before?.id ?? world.newId(), deckId, playerId }, person)
    checkPortrait(services, portrait)
    store.photos.sweep(world.now())
  })
  publish('decks')
}

/** Initials, a drawing, or a photo that is already on their own card. */
function ownPortrait(
  { store, world }: Services,
  { portrait }: SentCard,
  before?: GuestCard,
): string {
  const theirs = before ? [before.waiting?.portrait, store.decks.card(before.id)?.portrait] : []
  if (portrait === undefined) return anyInitials({ world })
  if (isDrawable(portrait) || theirs.includes(portrait)) return portrait
  refuse('no-such-portrait', 'That photo is no longer here. Choose it again.')
}
