<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import type { End, Secret } from '@shared/games/chainlink/state'
import type { CardId } from '@shared/games/people/cards'
import { onDevice } from '@renderer/link/token'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import { undoFirst } from '@renderer/table/moves'
import NextButton from '@renderer/table/panel/NextButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import type { Laid } from '../people/laid'
import CardPicker from '../people/CardPicker.vue'
import ChoiceButtons from '../ChoiceButtons.vue'
import { cardName, hasPhone, isPrivate } from '../people/match'
import PeoplePanel from '../people/PeoplePanel.vue'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import SecretCover from '@renderer/table/panel/SecretCover.vue'
import { toggled } from '../people/picks'
import { endNumber, play, type ChainlinkMatch } from './match'
import StoppedClock from './StoppedClock.vue'

const props = defineProps<{ match: ChainlinkMatch }>()
const table = computed(() => props.match.view.table)
const nameOf = computed(() => namer(props.match.names))
const player = computed(() => nameOf.value(table.value.player))
const onPhone = computed(() => hasPhone(table.value.player))
const isHandPrivate = computed(() => !table.value.hands && isPrivate(table.value.player))
const timed = computed(() => props.match.view.options.turnSeconds !== null)

/** Places in the hand, in the order picked. */
const picked = useTurnDraft<number[]>('cards', () => [])
const placing = useTurnDraft('placing', () => false)
const canStart = computed(() => picked.value.length >= table.value.fewestToStart)

const cards = computed(() => {
  const { hands, handSizes, player: seat } = table.value
  return Array.from({ length: at(handSizes, seat) }, (_, place) => ({
    value: place,
    label: hands ? cardName(at(at(hands, seat), place)) : `Card ${place + 1}`,
    number: place + 1,
    chosen: picked.value.includes(place),
  }))
})
const pickedNames = computed(() =>
  picked.value.map((place) => at(cards.value, place).label).join(' → '),
)

const ends = computed(() => {
  const { chains } = table.value
  return table.value.ends.map(({ end, card }) => ({
    value: end,
    label: `${cardName(card)} (${nameOf.value(at(chains, end.chain).owner)})`,
    number: endNumber(end),
  }))
})

function toggle(place: number): void {
  picked.value = toggled(picked.value, place)
}

function laidOut(hand: CardId[]): Laid[] {
  return hand.map((card, place) => ({
    card,
    number: place + 1,
    tone: picked.value.includes(place) ? 'lit' : undefined,
    tag: picked.value.at(-1) === place ? 'end' : undefined,
  }))
}

function claim(onto: End | null): void {
  void play({ type: 'claim', places: [...picked.value], onto })
}

undoFirst({
  any: () => picked.value.length > 0,
  takeBack: () => (placing.value ? (placing.value = false) : picked.value.pop()),
})
</script>

<template>
  <PeoplePanel :match="match" :timed="timed">
    <template v-if="placing">
      <h2 class="prompt clipped">Which end, for {{ pickedNames }}?</h2>
      <ChoiceButtons :choices="ends" primary @pick="claim" />
    </template>
    <template v-else>
      <PlayerPrompt v-if="onPhone" :player="match.names[table.player]">
        {{ player }} is choosing on their phone
      </PlayerPrompt>
      <PlayerPrompt v-else :player="match.names[table.player]">
        Which cards does {{ player }} play?
      </PlayerPrompt>
      <ChoiceButtons
        v-if="!isHandPrivate"
        :choices="cards"
        :primary="table.hands !== null && picked.length === 0 && !onPhone"
        @pick="toggle"
      />
      <p v-if="!isHandPrivate" class="hint">The last one picked becomes an open end.</p>
    </template>
    <StoppedClock v-if="timed && picked.length > 0" />

    <template #next>
      <div v-if="placing" class="pairs">
        <KeyButton hotkey="Esc" @press="placing = false">Back</KeyButton>
        <KeyButton hotkey="N" :primary="canStart" :disabled="!canStart" @press="claim(null)">
          New chain
        </KeyButton>
      </div>
      <template v-else>
        <KeyButton hotkey="D" @press="play({ type: 'pass' })">
          Cannot move: {{ table.cardsLeft > 0 ? 'draw one' : 'pass' }}
        </KeyButton>
        <SecretCover
          v-if="!table.hands"
          :match="match"
          :seat="table.player"
          :who="player"
          :task="`Pick cards to play, then ${onDevice ? 'hide them' : 'press Esc'}`"
          :hotkey="picked.length > 0 ? 'H' : undefined"
          label="See the hand again"
        >
          <template #default="{ secret }: { secret: Secret }">
            <CardPicker
              :cards="laidOut(secret.hand)"
              :columns="Math.max(5, Math.ceil(secret.hand.length / 3))"
              :rows="secret.hand.length > 10 ? 3 : 2"
              @pick="toggle(secret.hand.indexOf($event))"
            />
          </template>
        </SecretCover>
        <NextButton
          v-if="table.hands || picked.length > 0"
          :disabled="ends.length > 0 ? picked.length === 0 : !canStart"
          :detail="pickedNames || 'Pick them by number first'"
          @step="ends.length > 0 ? (placing = true) : claim(null)"
        >
          <template v-if="ends.length === 0">Start a chain</template>
          <template v-else
            >Play {{ picked.length > 0 ? counted(picked.length, 'card') : 'cards' }}</template
          >
        </NextButton>
      </template>
    </template>
  </PeoplePanel>
</template>
