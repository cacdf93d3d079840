<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { Secret } from '@shared/games/dream/state'
import type { CardId } from '@shared/games/people/cards'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import CardBoard from '../people/CardBoard.vue'
import ChoiceButtons from '../ChoiceButtons.vue'
import { cardChoices, seatChoices } from '../people/choices'
import { hasPhone } from '../people/match'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import SecretCover from '@renderer/table/panel/SecretCover.vue'
import { useTable } from '@renderer/table/table'
import { useNextAtLaptop } from './laptop'
import { play, type DreamMatch, type During } from './match'

const props = defineProps<{ match: DreamMatch; phase: During<'voting'> }>()
const table = useTable()
const nameOf = computed(() => namer(props.match.names))

const calledUp = useTurnDraft<Seat | null>('voter', () => null)
/** Quick keys must go to the next voter without waiting for the host. */
const saving = reactive(new Set<Seat>())
/** No view holds a vote before the reveal, so the panel can show only what was keyed into it. */
const keyed = reactive(new Map<Seat, string>())

// An undo, or a vote from elsewhere, may have changed any of them.
watch(
  () => table.match?.revision,
  () => saving.size === 0 && keyed.clear(),
  { flush: 'sync' },
)

const unentered = computed(() => props.phase.waiting.filter((seat) => !saving.has(seat)))
const atLaptop = useNextAtLaptop(() => unentered.value)
const voter = computed(() => calledUp.value ?? atLaptop.value)

const heading = computed(() => {
  if (voter.value !== undefined) return `Fingers shown by ${nameOf.value(voter.value)}`
  return unentered.value.length > 0 ? 'They are voting on their phones' : 'All the votes are in'
})

const numberOf = (card: CardId): number => props.phase.cards.indexOf(card) + 1

const voters = computed(() =>
  seatChoices(props.match.names, props.match.view.table.voters).map((choice) => {
    const entered = keyed.get(choice.value) ?? '✓'
    const awaited = hasPhone(choice.value) ? `${choice.label} (phone)` : choice.label
    const waiting = props.phase.waiting.includes(choice.value)
    return { ...choice, label: waiting ? awaited : `${entered} · ${choice.label}` }
  }),
)

const cards = computed(() =>
  cardChoices(props.phase.cards).map((choice) => ({
    ...choice,
    disabled: voter.value === undefined,
  })),
)

async function enter(card: CardId | null): Promise<void> {
  const seat = voter.value
  if (seat === undefined) return
  calledUp.value = null
  saving.add(seat)
  if (await play({ type: 'fingers', seat, card }))
    keyed.set(seat, card === null ? '–' : String(numberOf(card)))
  saving.delete(seat)
}
</script>

<template>
  <PlayerPrompt class="clipped" :player="voter === undefined ? undefined : match.names[voter]">
    {{ heading }}
  </PlayerPrompt>
  <div class="fingers">
    <ChoiceButtons :choices="cards" :primary="phase.counted" @pick="enter" />
    <div class="pairs">
      <KeyButton hotkey="0" :disabled="voter === undefined" @press="enter(null)">No vote</KeyButton>
      <SecretCover
        v-if="voter !== undefined"
        v-slot="{ secret }: { secret: Secret }"
        :match="match"
        :seat="voter"
        :who="nameOf(voter)"
        task="The card that you played"
        until="the vote is over"
        hotkey="R"
        label="Remind them"
      >
        <p v-if="secret.played === null" class="prompt">You played no card in this Dream.</p>
        <CardBoard
          v-else
          :cards="[{ card: secret.played, number: numberOf(secret.played) }]"
          :columns="2"
        />
      </SecretCover>
    </div>
    <h3 class="eyebrow">Voters: pick one to enter or correct</h3>
    <ChoiceButtons :choices="voters" modifier="Shift" @pick="calledUp = $event" />
  </div>
</template>

<style scoped>
h2 {
  flex: none;
}

.fingers {
  display: grid;
  gap: 0.35rem;
}

.fingers :deep(button) {
  min-height: 1.9rem;
  padding-block: 0;
}
</style>
