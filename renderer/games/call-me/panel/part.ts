import type { Event } from '@shared/games/call-me/events'
import type { PanelPart } from '../../parts'
import { describe, describeCounts } from '../wording'
import CallMeControls from './CallMeControls.vue'
import CallMeSetup from './CallMeSetup.vue'
import { shoutingIn } from './shouting'

export const callMePanel: PanelPart<Event> = {
  pitch: 'Same shape? Shout their name before they shout yours.',
  setup: CallMeSetup,
  controls: CallMeControls,
  shouting: shoutingIn,
  describe,
  describeCounts,
}
