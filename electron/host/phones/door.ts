import { refuse } from '@shared/engine/refusal'
import { nameKey } from '@shared/engine/text'
import type { DoorMode } from '@shared/protocol/phones'
import { nameApartFrom } from '../../store/namesakes'
import type { StoredPhone } from '../../store/phones'
import type { Player } from '../../store/players'
import type { DoorSettings } from '../../store/settings'
import { isCode } from '../codes'
import { playerCalled, playerNamed } from '../commands/players'
import { hashOf, newToken } from '../tokens'
import { Opening, type Needs } from './opening'
import { checkInGuest } from './night/check-in'

export const MOST_WAITING = 40
/** Past this many in an evening an open door asks, so that nobody can fill the list of players. */
export const MOST_UNASKED = 100

/** A phone that has given its name. Until it is let in, it is nobody's, and is not stored. */
export interface Knock extends Omit<StoredPhone, 'playerId'> {
  playerId: null
  /** The player that its name means. Null for a newcomer. */
  claims: string | null
}

export type Guest = StoredPhone | Knock

/** Which phones may come in, and whose they are. */
export class Door {
  readonly opening: Opening
  private admitted = new Map<string, StoredPhone>()
  private waiting: Knock[] = []

  constructor(private readonly services: Needs) {
    this.opening = new Opening(services, () => (this.waiting = []))
    this.reread()
  }

  get settings(): DoorSettings {
    return this.opening.settings
  }

  get guests(): Guest[] {
    return [...this.waiting, ...this.admitted.values()]
  }

  /** For when the list of players has changed. Says whether any guest has. */
  reread(): boolean {
    const { phones, players } = this.services.store
    const before = JSON.stringify(this.guests)
    this.admitted = new Map(phones.all().map((phone) => [phone.id, phone]))
    for (const knock of this.waiting) {
      const player = (knock.claims && players.byId(knock.claims)) || players.byName(knock.name)
      Object.assign(knock, { claims: player?.id ?? null, name: player?.name ?? knock.name })
    }
    return JSON.stringify(this.guests) !== before
  }

  guest(phoneId: string): Guest | undefined {
    return this.admitted.get(phoneId) ?? this.waiting.find(({ id }) => id === phoneId)
  }

  holderOf(token: string): Guest | undefined {
    const wanted = hashOf(token)
    return this.guests.find(({ tokenHash }) => tokenHash === wanted)
  }

  opensTo(code: string): boolean {
    return isCode(code, this.settings.code)
  }

  isRemote(phoneId: string): boolean {
    const { on, remotes } = this.settings
    return on && remotes.includes(phoneId) && this.admitted.has(phoneId)
  }

  /** A phone from another evening is in nobody's way: its owner may well have a new one. */
  replaces({ claims }: Knock): boolean {
    return this.settings.present.some((id) => this.admitted.get(id)?.playerId === claims)
  }

  /** Notes that a phone which has been let in is here this evening. */
  greet(phoneId: string): void {
    const { present } = this.settings
    if (present.includes(phoneId) || !this.guest(phoneId)?.playerId) return
    this.opening.impose({ ...this.settings, present: [...present, phoneId] })
  }

  setMode(mode: DoorMode): void {
    this.opening.change({ mode })
    if (mode === 'open') this.admitAll()
  }

  /** A name that already has a phone always waits for the referee, since that phone loses it. */
  join(name: string): { phoneId: string; token: string } {
    const { mode, present } = this.settings
    if (mode === 'locked') refuse('locked', 'The room is locked. Ask the host to let you in.')
    const token = newToken()
    const known = this.playerCalled(name)
    const knock = {
      id: this.services.world.newId(),
      tokenHash: hashOf(token),
      name: known?.name ?? name,
      playerId: null,
      claims: known?.id ?? null,
    }
    if (mode === 'open' && present.length < MOST_UNASKED && !this.replaces(knock)) this.letIn(knock)
    else if (this.waiting.length < MOST_WAITING) this.waiting.push(knock)
    else refuse('door-full', 'Too many phones are waiting. Tell the host, and try again.')
    return { phoneId: knock.id, token }
  }

  admit(phoneId: string): void {
    const guest = this.known(phoneId)
    if (guest.playerId === null) this.letIn(guest)
  }

  admitAll(): void {
    for (const knock of this.waiting) if (!this.replaces(knock)) this.letIn(knock)
  }

  assign(phoneId: string, player: Player): void {
    this.letIn({ ...this.known(phoneId), name: player.name })
  }

  setRemote(phoneId: string, granted: boolean): void {
    if (!this.known(phoneId).playerId) refuse('not-admitted', 'Let that phone in first.')
    const others = this.settings.remotes.filter((id) => id !== phoneId)
    if (granted) this.opening.change({ remotes: [...others, phoneId] })
    else this.opening.impose({ ...this.settings, remotes: others })
  }

  remove(phoneId: string): void {
    if (this.guest(phoneId)?.playerId) this.services.store.phones.delete(phoneId)
    this.turnAway(({ id }) => id === phoneId)
  }

  turnAway(unwanted: (knock: Knock) => boolean): void {
    this.waiting = this.waiting.filter((knock) => !unwanted(knock))
    this.reread()
    this.services.publish('phones', 'stage')
  }

  /** A name that is waiting follows its player into a merge. */
  merged(fromId: string, intoId: string): void {
    for (const knock of this.waiting) if (knock.claims === fromId) knock.claims = intoId
  }

  /** Whoever is waiting, and is not in the backup, must not be taken for somebody who is. */
  restored(): void {
    const { players } = this.services.store
    for (const knock of this.waiting) {
      if (knock.claims && players.byId(knock.claims)) continue
      knock.name = nameApartFrom(players, { name: knock.name, nickname: null }).name
      knock.claims = null
    }
  }

  /** Letting in a name that is waiting would bring an erased player back. */
  erased(playerId: string, names: string[]): void {
    const keys = names.map(nameKey)
    this.turnAway(({ claims, name }) =>
      claims === null ? keys.includes(nameKey(name)) : claims === playerId,
    )
  }

  private known(phoneId: string): Guest {
    return this.guest(phoneId) ?? refuse('no-such-phone', 'That phone has gone.')
  }

  private playerCalled(name: string): Player | undefined {
    const player = playerCalled(this.services, name)
    if (player?.status === 'erased') refuse('no-such-player', 'That name is taken. Type another.')
    return player
  }

  private letIn({ id, tokenHash, name }: Omit<Guest, 'playerId'>): void {
    const { store, publish } = this.services
    const checkedIn = store.transaction(() => {
      const playerId = playerNamed(this.services, name)
      store.phones.put({ id, tokenHash, playerId })
      return checkInGuest(this.services, playerId)
    })
    this.waiting = this.waiting.filter((knock) => knock.id !== id)
    this.reread()
    this.greet(id)
    publish('lobby', 'phones', 'stage')
    if (checkedIn) publish('evening')
  }
}
