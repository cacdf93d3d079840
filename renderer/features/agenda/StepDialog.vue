<script setup lang="ts">
import { computed, nextTick, toRefs } from 'vue'
import { GAMES } from '@shared/games/registry'
import { gameNamed, titleOf } from '@shared/games/titles'
import { PLAN_LIMITS, SPLITS, stepTitle, type Step } from '@shared/agenda/plan'
import { groupingFor } from '@shared/agenda/grouping'
import type { Slot } from '@shared/agenda/timetable'
import { useRoom } from '@renderer/link/room'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useDialogDraft } from '@renderer/link/draft'
import { send } from '@renderer/link/commands'
import GameField from '@renderer/features/library/GameField.vue'
import GameSetup from '@renderer/features/matches/GameSetup.vue'
import { useRunningOrder } from './running-order'
import { basisText } from './wording'

const SPLIT_LABELS = {
  automatic: 'Only if it cannot seat everyone',
  teams: 'Teams, in one match',
  tables: 'Separate tables',
}

/** Without `changing`, the step is a new one. */
const props = defineProps<{ step: Step; changing?: Slot }>()
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const order = useRunningOrder()

const { draft: form, close } = useDialogDraft<{ step: Step; minutes: number | '' }>(
  `step ${props.changing?.id ?? props.step.kind}`,
  { step: props.step, minutes: props.step.minutes ?? '' },
  () => emit('close'),
)
const { step: draft, minutes } = toRefs(form.value)
let saving = false

const ours = computed(() => {
  const step = draft.value
  const game = step.kind === 'game' && GAMES.find(({ id }) => id === step.game)
  return game && { ...game, seats: groupingFor(step, room.order.planning?.people ?? 0).seats }
})
const timeHint = computed(() => {
  const detail = props.changing && order.detailOf(props.changing)
  if (!detail || stepTitle(detail.step) !== stepTitle(draft.value)) return 'Empty for an estimate'
  return `Empty for ${detail.estimated} min (${basisText(detail)})`
})

function choose(title: string): void {
  const game = gameNamed(title)
  if (draft.value.kind === 'game' && game !== draft.value.game)
    Object.assign(draft.value, { game, choices: undefined, options: {} })
}

async function save(): Promise<void> {
  if (saving) return
  saving = true
  // The game's field may be handing over its text on this same key.
  await nextTick()
  const step: Step =
    minutes.value === '' && draft.value.kind !== 'break'
      ? { ...draft.value, minutes: null }
      : { ...draft.value, minutes: Number(minutes.value) }
  const reply = props.changing
    ? await send('order.change', { stepId: props.changing.id, step })
    : await send('order.add', { step })
  saving = false
  if (reply !== undefined) close()
}
</script>

<template>
  <ModalDialog :title="changing ? `Change ${changing.title}` : `Add a ${step.kind}`" @close="close">
    <template v-if="draft.kind === 'game'">
      <GameField
        aria-label="Game"
        placeholder="One of our games, or any other title"
        :value="titleOf(draft.game)"
        @pick="choose"
      />
      <div v-if="!draft.game" class="pairs">
        <KeyButton
          v-for="{ id, title, players } in GAMES"
          :key="id"
          :detail="`${players.min}–${players.max} seats`"
          @press="choose(title)"
        >
          {{ title }}
        </KeyButton>
      </div>
      <label v-else-if="ours" class="row">
        Split the group
        <select v-model="draft.split" class="grow">
          <option v-for="split in SPLITS" :key="split" :value="split">
            {{ SPLIT_LABELS[split] }}
          </option>
        </select>
      </label>
      <p v-else class="hint">It is played at tables, and its results go on a score sheet.</p>
    </template>
    <label v-else-if="draft.kind === 'break'" class="field">
      What the screens call it
      <input v-model="draft.title" v-focus dir="auto" @keydown.enter.exact="save" />
    </label>
    <p v-else class="hint">You choose its game, entrants and format when it starts.</p>

    <label class="row">
      Minutes
      <input
        v-model="minutes"
        type="number"
        min="1"
        :max="PLAN_LIMITS.minutes"
        @keydown.enter.exact="save"
      />
      <span v-if="draft.kind !== 'break'" class="hint">{{ timeHint }}</span>
    </label>
    <GameSetup
      v-if="draft.kind === 'game' && ours"
      :key="ours.id"
      v-model="draft.options"
      :game="ours.id"
      :seats="ours.seats"
    />
    <template #actions>
      <KeyButton hotkey="Ctrl Enter" primary @press="save">{{
        changing ? 'Save' : 'Add'
      }}</KeyButton>
    </template>
  </ModalDialog>
</template>
