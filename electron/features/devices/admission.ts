import { isDeepStrictEqual } from 'node:util'
import { shallowRef } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { AdmissionMode } from '@shared/protocol/phones'
import { derived } from '../../platform/changes'
import type { StoredPhone } from '../../store/devices/phones'
import { nameApartFrom } from '../../store/players/namesakes'
import type { Player } from '../../store/players/players'
import type { AdmissionSettings } from '../../store/settings'
import { playerCalled, playerNamed } from '../players'
import { checkInGuest } from '../sessions'
import { hashOf, isCode, newToken } from './codes'
import { Opening, type OpeningNeeds } from './opening'

export const MOST_WAITING = 200
/** Past this many in an evening open admission asks, so that nobody can fill the list of players. */
export const MOST_UNASKED = 200

/** A phone that has given its name. Until it is let in, it is nobody's, and is not stored. */
interface Knock extends Omit<StoredPhone, 'playerId'> {
  playerId: null
  /** The player that its name means. Null for a newcomer. */
  claims: string | null
}

export type Guest = StoredPhone | Knock

/** Which phones may come in, and whose they are. */
export class Admission {
  readonly opening: Opening
  private readonly admitted = derived(
    () => new Map(this.needs.store.phones.all().map((phone) => [phone.id, phone])),
  )
  private readonly knocks = shallowRef<readonly Knock[]>([])

  /** `onShut` comes before the port closes, so that phones can still be told why. */
  constructor(
    private readonly needs: OpeningNeeds,
    onShut: () => void,
  ) {
    this.opening = new Opening(needs, () => {
      this.knocks.value = []
      onShut()
    })
  }

  get isOn(): boolean {
    return this.settings.on
  }

  get settings(): AdmissionSettings {
    return this.opening.settings
  }

  get guests(): Guest[] {
    return [...this.waiting, ...this.admitted().values()]
  }

  /** A reaction: a name that is waiting follows the player whom it means. */
  followPlayers(): void {
    const { players } = this.needs.store
    this.revise((knock) => {
      const player = (knock.claims && players.byId(knock.claims)) || players.byName(knock.name)
      return { claims: player?.id ?? null, name: player?.name ?? knock.name }
    })
  }

  /** Null until the phone has been let in. */
  playerOf(phoneId: string): string | null {
    return this.admitted().get(phoneId)?.playerId ?? null
  }

  guest(phoneId: string): Guest | undefined {
    return this.admitted().get(phoneId) ?? this.waiting.find(({ id }) => id === phoneId)
  }

  holderOf(token: string): Guest | undefined {
    const wanted = hashOf(token)
    return this.guests.find(({ tokenHash }) => tokenHash === wanted)
  }

  opensTo(code: string): boolean {
    return isCode(code, this.settings.code)
  }

  /** A phone from another evening is in nobody's way: its owner may well have a new one. */
  replaces({ claims }: Knock): boolean {
    return this.settings.present.some((id) => this.admitted().get(id)?.playerId === claims)
  }

  /** Notes that a phone which has been let in is here this evening. */
  greet(phoneId: string): void {
    const { present } = this.settings
    if (present.includes(phoneId) || !this.guest(phoneId)?.playerId) return
    this.opening.impose({ ...this.settings, present: [...present, phoneId] })
  }

  setMode(mode: AdmissionMode): void {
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
      id: this.needs.world.newId(),
      tokenHash: hashOf(token),
      name: known?.name ?? name,
      playerId: null,
      claims: known?.id ?? null,
    }
    if (mode === 'open' && present.length < MOST_UNASKED && !this.replaces(knock)) this.letIn(knock)
    else if (this.waiting.length < MOST_WAITING) this.knocks.value = [...this.waiting, knock]
    else refuse('door-full', 'Too many phones are waiting. Tell the host, and try again.')
    return { phoneId: knock.id, token }
  }

  admit(phoneId: string): void {
    const guest = this.known(phoneId)
    if (guest.playerId === null) this.letIn(guest)
  }

  admitAll(): void {
    for (const { id } of this.waiting) {
      // Letting one in can change whom the next one's name means.
      const knock = this.waiting.find((each) => each.id === id)
      if (knock && !this.replaces(knock)) this.letIn(knock)
    }
  }

  assign(phoneId: string, player: Player): void {
    this.letIn({ ...this.known(phoneId), name: player.name })
  }

  remove(phoneId: string): void {
    if (this.guest(phoneId)?.playerId) this.needs.store.phones.delete(phoneId)
    this.turnAway(({ id }) => id === phoneId)
  }

  turnAway(unwanted: (knock: Knock) => boolean): void {
    this.knocks.value = this.waiting.filter((knock) => !unwanted(knock))
  }

  /** A name that is waiting follows its player into a merge. */
  merged(fromId: string, intoId: string): void {
    this.revise(({ claims }) => (claims === fromId ? { claims: intoId } : {}))
  }

  /** Whoever is waiting, and is not in the backup, must not be taken for somebody who is. */
  restored(): void {
    const { players } = this.needs.store
    this.revise(({ claims, name }) => {
      if (claims && players.byId(claims)) return {}
      return { name: nameApartFrom(players, { name, nickname: null }).name, claims: null }
    })
  }

  /** Letting in a name that is waiting would bring an erased player back. */
  erased(playerId: string, names: string[]): void {
    const keys = names.map(nameKey)
    this.turnAway(({ claims, name }) =>
      claims === null ? keys.includes(nameKey(name)) : claims === playerId,
    )
  }

  private get waiting(): readonly Knock[] {
    return this.knocks.value
  }

  private revise(changeTo: (knock: Knock) => Partial<Knock>): void {
    const revised = this.waiting.map((knock) => ({ ...knock, ...changeTo(knock) }))
    if (!isDeepStrictEqual(revised, this.waiting)) this.knocks.value = revised
  }

  private known(phoneId: string): Guest {
    return this.guest(phoneId) ?? refuse('no-such-phone', 'That phone has gone.')
  }

  private playerCalled(name: string): Player | undefined {
    const player = playerCalled(this.needs, name)
    if (player?.status === 'erased') refuse('no-such-player', 'That name is taken. Type another.')
    return player
  }

  private letIn({ id, tokenHash, name }: Omit<Guest, 'playerId'>): void {
    const { store } = this.needs
    store.transaction(() => {
      const playerId = playerNamed(this.needs, name)
      store.phones.put({ id, tokenHash, playerId })
      checkInGuest(this.needs, playerId)
    })
    this.knocks.value = this.waiting.filter((knock) => knock.id !== id)
    this.followPlayers()
    this.greet(id)
  }
}
