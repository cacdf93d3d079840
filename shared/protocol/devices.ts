import { z } from 'zod'
import { emptyOr, lineOfText } from '../base/fields'
import { id, tableId } from './fields'

/** How long a pairing code works. */
export const PAIRING_MINUTES = 10
export const LONGEST_DEVICE_NAME = 24

const deviceName = lineOfText('The device’s name', LONGEST_DEVICE_NAME)

const dutySchema = z.discriminatedUnion('role', [
  z.strictObject({ role: z.literal('staff') }),
  z.strictObject({ role: z.literal('screen') }),
  z.strictObject({ role: z.literal('table'), tableId }),
])

/** What a device is paired as. */
export type Duty = z.infer<typeof dutySchema>
export type DeviceRole = Duty['role']

/** Spaces at either end count, in a network's name as in its password. */
const untrimmed = (what: string, longest: number): z.ZodString =>
  z
    .string()
    .max(longest, `${what} can have at most ${longest} characters.`)
    .refine(
      (text) => emptyOr(lineOfText(what, longest)).safeParse(text).success,
      `${what} must be one line of text.`,
    )

const wifiSchema = z.strictObject({
  name: untrimmed('The Wi-Fi’s name', 32).regex(/\S/, 'Type the Wi-Fi’s name.'),
  /** Empty for an open network. */
  password: untrimmed('The Wi-Fi’s password', 64),
})

export type Wifi = z.infer<typeof wifiSchema>

export const deviceSchemas = {
  /** Turns phones on, and makes a pairing code, or gives the one that there is its full time again. */
  'devices.invite': z.object({}),
  /** `number` is what the device that is asking shows. Without a name, it is given one. */
  'devices.pair': z.object({ number: z.int(), duty: dutySchema, name: deviceName.optional() }),
  /** The one that is asking takes the place of a remembered device, whose token stops working. */
  'devices.pair-again': z.object({ number: z.int(), deviceId: id }),
  'devices.turn-away': z.object({ number: z.int() }),
  /** A player's phone opens the staff's panel too. */
  'devices.make-staff': z.object({ phoneId: id }),
  /** What is left out stays as it was. Only a table's tablet has a table. */
  'devices.change': z.object({
    deviceId: id,
    name: deviceName.optional(),
    tableId: tableId.optional(),
  }),
  'devices.revoke': z.object({ deviceId: id }),
  'devices.wifi': z.object({ wifi: wifiSchema.nullable() }),
}

export interface DeviceRow {
  id: string
  name: string
  role: DeviceRole
  tableId: number | null
  /** For a player's phone that is staff too. It goes by their name. */
  phoneId: string | null
  connected: boolean
}

/** What only the owner is told about devices. */
export interface DevicesView {
  /** Oldest first. */
  paired: DeviceRow[]
  /** While the code works. A device opens `/pair/CODE`. */
  code: string | null
  /** The numbers on show on the devices that are asking to pair, oldest first. */
  asking: number[]
  /** Whether staff devices and tablets are let in. */
  open: boolean
}

export const NO_DEVICES: DevicesView = { paired: [], code: null, asking: [], open: false }
