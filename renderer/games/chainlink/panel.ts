import type { Event, Options } from '@shared/games/chainlink/state'
import { peoplePanel } from '../people/panel-part'
import ChainlinkControls from './ChainlinkControls.vue'
import { describe } from './wording'

const TURN_SECONDS = [20, 30, 45, 60, 90, 120]

export const chainlinkPanel = peoplePanel<Options, Event>({
  pitch: 'Link people into the longest chain, or steal one.',
  controls: ChainlinkControls,
  firstRole: 'First player',
  switches: [
    { option: 'openHands', label: 'Open hands, shown to everybody' },
    {
      option: 'turnSeconds',
      label: 'Turn timer',
      choices: [
        { value: null, label: 'none' },
        ...TURN_SECONDS.map((value) => ({ value, label: `${value} seconds` })),
      ],
    },
    { option: 'lastLap', label: 'One last lap after the deck empties' },
  ],
  describe,
})
