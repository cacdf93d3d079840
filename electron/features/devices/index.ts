import { Allowances } from '../../server/allowance'
import type { Clients, Page } from '../../server/clients'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { LIMITS } from '../../server/limits'
import type { Line } from '../../server/line'
import { bindRoutes } from '../../server/route'
import { Admission } from './admission'
import { phoneCommands } from './commands'
import { HangUps } from './hang-ups'
import { Joins } from './joins'
import { newcomerCommands, visitor } from './newcomers'
import type { OpeningNeeds } from './opening'
import { pageFaultRoutes } from './page-faults'
import { Presence } from './presence'
import { invitationRoute, ScreenInvitation } from './screen-invitation'
import type { Tvs } from './tvs'
import { phonesView } from './views'

export { Admission } from './admission'
export { newCode } from './codes'
export { Network, type NetworkOptions } from './network'
export { Presence } from './presence'
export { Tokens } from './tokens'
export { Tvs } from './tvs'
export { joiningView } from './views'

interface Needs extends OpeningNeeds {
  tvs: Tvs
  pages: Clients<Page>
  lines: Clients<Line>
}

export const devicesFeature = feature((needs: Needs) => {
  const { store, world, network, tvs, pages, lines } = needs
  const admission: Admission = new Admission(needs, () => hangUps.review())
  const hangUps = new HangUps(admission, pages, lines)
  const presence = new Presence(world, lines)
  const invitation = new ScreenInvitation(world)
  const faultReports = new Allowances(LIMITS.faultsByKindOfPage)
  const forPanel = { store, admission, presence, invitation, network, tvs, pages }
  const forNewcomers = { store, world, admission, presence, joins: new Joins(world) }
  lines.events.on('came', ({ phoneId }) => phoneId && admission.greet(phoneId))
  return {
    admission,
    presence,
    onPhones: (): string[] => [...presence.phoneIds].flatMap((id) => admission.playerOf(id) ?? []),
    commands: bind(forPanel, phoneCommands),
    topics: { phones: () => phonesView(forPanel) },
    routes: bindRoutes({ admission, invitation, faultReports }, [
      ...pageFaultRoutes,
      invitationRoute,
    ]),
    newcomerCommands: bind(forNewcomers, newcomerCommands),
    phoneTopics: { you: { for: 'phone', build: (phoneId) => visitor(forNewcomers, phoneId) } },
    reactions: [() => admission.followPlayers(), () => hangUps.review()],
    start: () => admission.opening.resume(),
    close() {
      presence.stop()
      admission.opening.close()
      invitation.close()
    },
  }
})
