import { z } from 'zod'
import { id } from './fields'

/** Who gets in with the code: those whom the referee lets in, anybody, or nobody new. */
export const ADMISSION_MODES = ['ask', 'open', 'locked'] as const

export type AdmissionMode = (typeof ADMISSION_MODES)[number]

/** What the referee does about phones. Their own commands are in `phone-commands.ts`. */
export const phoneSchemas = {
  'phones.turn': z.object({ on: z.boolean() }),
  'phones.admission': z.object({ mode: z.enum(ADMISSION_MODES) }),
  'phones.new-code': z.object({}),
  /** Null leaves the choice to the host. */
  'phones.address': z.object({ address: id.nullable() }),
  'phones.admit': z.object({ phoneId: id }),
  /** All who are waiting, but for those who would replace a phone. */
  'phones.admit-all': z.object({}),
  /** Turns away a phone that is waiting, too. */
  'phones.remove': z.object({ phoneId: id }),
  'phones.turn-all-away': z.object({}),
  /** Makes it that player's phone, in place of any that they had. */
  'phones.assign': z.object({ phoneId: id, playerId: id }),
}

export interface PhoneRow {
  id: string
  /** Null for a name that is not on the list yet. */
  playerId: string | null
  name: string
  admitted: boolean
  connected: boolean
  /** Whether it has been connected this evening. */
  present: boolean
  /** Whether letting it in would take the name from a phone that is present. */
  replaces: boolean
}

export type AddressKind = 'wifi' | 'wired' | 'hotspot' | 'link-local' | 'vpn' | 'virtual' | 'mobile'

/** One of this machine's IPv4 addresses. */
export interface Address {
  address: string
  /** What the system calls its interface. */
  name: string
  kind: AddressKind
}

export interface NetworkView {
  /** The likeliest first. */
  addresses: Address[]
  inUse: string | null
  /** Whether the referee picked it. */
  picked: boolean
  /** The address that was in use until the network changed. */
  movedFrom: string | null
}

/** What only the owner and staff are told about phones. */
export interface PhonesView {
  on: boolean
  /** Why phones did not come back on after a restart. */
  trouble: string | null
  /** That the host's address has changed since the last launch, and what to do. */
  portNews: string | null
  admission: AdmissionMode
  code: string
  network: NetworkView
  /** As it is typed: `192.168.1.20:4747`. Null with no network that a phone could be on. */
  address: string | null
  /** Those who are waiting come first, in the order that they knocked. */
  phones: PhoneRow[]
}

/** What the room is told while guests can join. */
export interface Joining {
  /** While guests are asked for cards of their own. */
  forCards?: true
  /** As it is typed: `192.168.1.20:4747`. */
  address: string
  code: string
  /** What the QR code holds. */
  url: string
  /** Who has joined this evening, the latest first. */
  names: string[]
}
