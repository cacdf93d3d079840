import { refuse } from '@shared/base/refusal'
import type { DeviceRow } from '@shared/protocol/devices'
import { EVENING_NOT_OPEN, UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { saveIfPossible } from '../../platform/faults'
import type { Clients, Page } from '../../server/clients'
import type { StoredDevice } from '../../store/devices/devices'
import type { Store } from '../../store/store'
import type { Admission } from './admission'

/** What has to be known of the screens, which name and forget their own. */
export interface PairedScreens {
  byId(screenId: string): { name: string } | undefined
  forget(screenId: string): void
}

interface Needs {
  /** The usual data, which holds the devices during a private event too. */
  venue: Pick<Store, 'devices' | 'phones'>
  screens: PairedScreens
  admission: Admission
  pages: Clients<Page>
  /** Whether the people in the room must be shown nothing of the data in use. */
  keepsBlank: () => boolean
}

/** The paired browsers, and which of them may be in. */
export class Devices {
  constructor(private readonly needs: Needs) {}

  get all(): StoredDevice[] {
    return this.needs.venue.devices.all()
  }

  get rows(): DeviceRow[] {
    const connected = new Set(this.needs.pages.all.map(({ deviceId }) => deviceId))
    return this.all.map((device) => {
      const { id, role, tableId, phoneId } = device
      return { id, name: this.nameOf(device), role, tableId, phoneId, connected: connected.has(id) }
    })
  }

  byId(deviceId: string): StoredDevice | undefined {
    return this.all.find(({ id }) => id === deviceId)
  }

  known(deviceId: string): StoredDevice {
    return this.byId(deviceId) ?? refuse('no-such-device', 'That device is no longer paired.')
  }

  onPhone(wanted: string): StoredDevice | undefined {
    return this.all.find(({ phoneId }) => phoneId === wanted)
  }

  /** Whoever holds a staff device: a phone's player, or else the device's own name. */
  staffName(deviceId: string): string | undefined {
    const device = this.byId(deviceId)
    if (device?.role !== 'staff') return undefined
    return device.phoneId ? this.playerOn(device.phoneId) : device.name
  }

  /** The code to hang up on it with, or null if it may be in. A screen only watches, and never waits. */
  objectionTo(deviceId: string): number | null {
    const { admission, keepsBlank } = this.needs
    const device = this.byId(deviceId)
    if (!device || (device.phoneId && !admission.playerOf(device.phoneId))) return UNKNOWN_TOKEN
    if (device.role === 'table' && keepsBlank()) return EVENING_NOT_OPEN
    return device.role === 'screen' || admission.opening.isOpenToDevices ? null : EVENING_NOT_OPEN
  }

  save(device: StoredDevice): void {
    this.needs.venue.devices.save(device)
  }

  /** It keeps its name and its role. */
  changeToken(device: StoredDevice, tokenHash: string): void {
    const { pages } = this.needs
    this.save({ ...device, tokenHash })
    for (const page of pages.all) if (page.deviceId === device.id) pages.hangUp(page, UNKNOWN_TOKEN)
  }

  /** Does nothing for an id that is no device's. */
  revoke(deviceId: string): void {
    if (!this.byId(deviceId)) return
    this.needs.venue.devices.delete(deviceId)
    this.needs.screens.forget(deviceId)
  }

  /** A reaction: each page follows its device, and a phone that has gone is staff no longer. */
  review(): void {
    const { pages } = this.needs
    for (const page of pages.all) {
      if (!page.deviceId) continue
      const objection = this.objectionTo(page.deviceId)
      if (objection) pages.hangUp(page, objection)
      else if (page.role === 'table') page.tableId.value = this.known(page.deviceId).tableId
    }
    for (const { id, phoneId } of this.all) {
      if (phoneId && this.playerOn(phoneId) === undefined) saveIfPossible(() => this.revoke(id))
    }
  }

  private nameOf({ id, name, phoneId }: StoredDevice): string {
    if (phoneId) return `${this.playerOn(phoneId) ?? 'Somebody'}’s phone`
    return this.needs.screens.byId(id)?.name ?? name
  }

  private playerOn(phoneId: string): string | undefined {
    const { admission, venue } = this.needs
    return (admission.guest(phoneId) ?? venue.phones.all().find(({ id }) => id === phoneId))?.name
  }
}
