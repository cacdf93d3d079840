import { Allowances } from '../../server/allowance'
import type { Clients, Page } from '../../server/clients'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { LIMITS } from '../../server/limits'
import type { Line } from '../../server/line'
import { bindRoutes } from '../../server/route'
import type { Store } from '../../store/store'
import { Admission } from './admission'
import { deviceCommands } from './device-commands'
import { Devices, type PairedScreens } from './devices'
import { HangUps } from './hang-ups'
import { Joins } from './joins'
import { newcomerCommands, visitor } from './newcomers'
import type { OpeningNeeds } from './opening'
import { pageFaultRoutes } from './page-faults'
import { Pairing, pairingRoute } from './pairing'
import { phoneCommands } from './phone-commands'
import { Pin } from './pin'
import { pinCommands } from './pin-commands'
import { Presence } from './presence'
import { devicesView, phonesView, wifiView } from './views'

export { Admission } from './admission'
export { newCode } from './codes'
export { Network, type NetworkOptions } from './network'
export { needsPin } from './pin-commands'
export { Presence } from './presence'
export { Tokens } from './tokens'
export { joiningView } from './views'

interface Needs extends OpeningNeeds {
  /** The usual data, which holds the devices, the Wi-Fi and the PIN during a private event too. */
  venue: Pick<Store, 'devices' | 'phones' | 'settings'>
  screens: PairedScreens
  /** Whether the join scene is among those that a screen is going through. */
  showsJoining: (screenId: string | null) => boolean
  keepsBlank: () => boolean
  pages: Clients<Page>
  lines: Clients<Line>
}

export const devicesFeature = feature((needs: Needs) => {
  const { world, venue, lines } = needs
  const pairing = new Pairing(world)
  const admission: Admission = new Admission(needs, () => {
    pairing.close()
    hangUps.review()
    devices.review()
  })
  const hangUps = new HangUps(admission, lines)
  const devices = new Devices({ ...needs, admission })
  const presence = new Presence(world, lines)
  const pin = new Pin(venue.settings, world)
  const all = { ...needs, admission, devices, pairing, presence, pin, joins: new Joins(world) }
  const faultReports = new Allowances(LIMITS.faultsByKindOfPage)
  lines.events.on('came', ({ phoneId }) => phoneId && admission.greet(phoneId))
  return {
    admission,
    devices,
    pairing,
    presence,
    pin,
    onPhones: (): string[] => [...presence.phoneIds].flatMap((id) => admission.playerOf(id) ?? []),
    commands: bind(all, { ...phoneCommands, ...deviceCommands, ...pinCommands }),
    topics: {
      phones: () => phonesView(all),
      devices: () => devicesView(all),
      wifi: (audience) => wifiView(all, audience),
      pin: () => pin.view,
    },
    routes: bindRoutes({ admission, pairing, faultReports }, [...pageFaultRoutes, pairingRoute]),
    newcomerCommands: bind(all, newcomerCommands),
    phoneTopics: { you: { for: 'phone', build: (phoneId) => visitor(all, phoneId) } },
    reactions: [() => admission.followPlayers(), () => hangUps.review(), () => devices.review()],
    start: () => admission.opening.resume(),
    close() {
      presence.stop()
      admission.opening.close()
      pairing.close()
      pin.close()
    },
  }
})
