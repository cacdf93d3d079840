import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { DeviceRole } from '@shared/protocol/devices'
import type { HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import type { Admission } from './admission'
import type { Devices } from './devices'
import type { Pairing } from './pairing'

interface Needs extends Basics {
  venue: Pick<Store, 'settings'>
  admission: Admission
  devices: Devices
  pairing: Pairing
}

const NOUNS: Record<DeviceRole, string> = { staff: 'Staff', table: 'Tablet', screen: 'TV' }

export const deviceCommands: HandlersOf<Needs, 'devices'> = {
  async 'devices.invite'({ admission, pairing }) {
    await admission.opening.turn(true)
    pairing.invite()
    return null
  },

  'devices.pair'({ store, world, devices, pairing }, { number, duty, name }) {
    const { role } = duty
    const tableId = duty.role === 'table' ? duty.tableId : null
    pairing.answer(number, (tokenHash) => {
      if (name !== undefined) checkFree(devices, name)
      if (tableId !== null) store.tables.make(tableId)
      const called = name ?? freeName(devices, NOUNS[role], tableId ?? 1)
      devices.save({ id: world.newId(), tokenHash, name: called, role, tableId, phoneId: null })
    })
    return null
  },

  'devices.pair-again'({ devices, pairing }, { number, deviceId }) {
    const device = devices.known(deviceId)
    if (device.phoneId) refuse('is-a-phone', 'Let that phone join again, and then make it staff.')
    pairing.answer(number, (tokenHash) => devices.changeToken(device, tokenHash))
    return null
  },

  'devices.turn-away'({ pairing }, { number }) {
    pairing.drop(number)
    return null
  },

  'devices.make-staff'({ world, admission, devices }, { phoneId }) {
    const guest = admission.guest(phoneId)
    if (!guest?.playerId) refuse('not-admitted', 'Let that phone in first.')
    if (devices.onPhone(phoneId)) return null
    const { tokenHash } = guest
    devices.save({ id: world.newId(), tokenHash, name: '', role: 'staff', tableId: null, phoneId })
    return null
  },

  'devices.change'({ store, devices }, { deviceId, name, tableId }) {
    const device = devices.known(deviceId)
    if (device.phoneId) refuse('is-a-phone', 'A phone goes by its player’s name.')
    if (device.role === 'screen')
      refuse('is-a-screen', 'Change a screen under Screens, on Tonight.')
    if (name !== undefined) checkFree(devices, name, deviceId)
    if (tableId !== undefined) {
      if (device.role !== 'table') refuse('not-a-tablet', `${device.name} is not a table’s tablet.`)
      store.tables.make(tableId)
    }
    devices.save({ ...device, name: name ?? device.name, tableId: tableId ?? device.tableId })
    return null
  },

  'devices.revoke'({ devices }, { deviceId }) {
    devices.revoke(deviceId)
    return null
  },

  'devices.wifi'({ venue }, { wifi }) {
    if (wifi) venue.settings.remember('wifi', wifi)
    else venue.settings.forget('wifi')
    return null
  },
}

function isTaken(devices: Devices, name: string, ownId?: string): boolean {
  return devices.rows.some((other) => other.id !== ownId && nameKey(other.name) === nameKey(name))
}

/** The host picks a device by its name when it pairs again. */
function checkFree(devices: Devices, name: string, ownId?: string): void {
  if (isTaken(devices, name, ownId)) refuse('name-taken', `Another device is called ${name}.`)
}

function freeName(devices: Devices, noun: string, from: number): string {
  let number = from
  while (isTaken(devices, `${noun} ${number}`)) number += 1
  return `${noun} ${number}`
}
