<script setup lang="ts">
import { computed } from 'vue'
import { refuse } from '@shared/base/refusal'
import { pointsSchema } from '@shared/ranking/rule-set'
import { readScore } from '@shared/score-sheets/typed-numbers'
import { useRoom } from '@renderer/link/room'
import { useDialogDraft } from '@renderer/link/draft'
import { stepOnEnter, vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import { bonusOrPenalty } from '@renderer/features/history/result-wording'
import { request } from '@renderer/link/commands'
import DateField from '@renderer/features/history/DateField.vue'
import { useLastChange } from '@renderer/features/history/last-change'
import PlayerField from '@renderer/features/players/PlayerField.vue'
import { useSaving } from '@renderer/link/saving'

const props = defineProps<{ playerId?: string; seasonId?: string }>()
const emit = defineEmits<{ close: [] }>()
const room = useRoom()

const seasons = computed(() => room.evening?.seasons ?? [])
const { draft, close } = useDialogDraft(
  'bonus',
  {
    chosenPlayer: props.playerId,
    chosenSeason: props.seasonId,
    typed: '',
    reason: '',
    date: firstDate(),
  },
  () => emit('close'),
)

/** Points for a season that is over are dated on its last day. */
function firstDate(): string {
  const season = seasons.value.find(({ id }) => id === props.seasonId)
  const tonight = room.evening?.date ?? ''
  return season?.to && season.to < tonight ? season.to : ''
}

const { problem, save } = useSaving(async () => {
  const { chosenPlayer, chosenSeason, typed, reason, date } = draft.value
  const player = room.players.find(({ id }) => id === chosenPlayer)
  if (!player) refuse('points', 'Choose a player from the list.')
  const points = readScore(typed)
  if (!points) refuse('points', 'Give the points: 2 for a bonus, or -2 for a penalty.')
  if (!pointsSchema.safeParse(points).success) refuse('points', 'That is too many points.')
  const { change } = await request('points.give', {
    playerId: player.id,
    points,
    reason,
    date: date || undefined,
    seasonId: chosenSeason,
  })
  const text = `Saved: a ${bonusOrPenalty(points)} for ${isolated(player.name)}.`
  useLastChange().announce({ change, text })
  close()
})
</script>

<template>
  <ModalDialog title="Bonus or penalty" @close="close">
    <div class="stack" @input="problem = ''" @keydown.enter.exact="stepOnEnter($event, save)">
      <div class="row">
        <div class="field grow">
          <span class="hint" aria-hidden="true">Player</span>
          <PlayerField v-model="draft.chosenPlayer" aria-label="Player" placeholder="Type a name" />
        </div>
        <label class="field">
          <span class="hint">Points: 2, or -2</span>
          <input
            v-model="draft.typed"
            v-focus="!!playerId"
            data-step
            size="10"
            autocomplete="off"
          />
        </label>
      </div>
      <label class="field">
        <span class="hint">Reason</span>
        <input v-model="draft.reason" data-step placeholder="Brought a friend" dir="auto" />
      </label>
      <div class="row">
        <label class="field grow">
          <span class="hint">Counts in</span>
          <select v-model="draft.chosenSeason">
            <option :value="undefined">Every season that covers the date</option>
            <option v-for="{ id, name } in seasons" :key="id" :value="id">Only {{ name }}</option>
          </select>
        </label>
        <DateField v-model="draft.date" />
      </div>
    </div>
    <template #actions>
      <p v-if="problem" class="warning grow" role="alert">{{ problem }}</p>
      <KeyButton hotkey="Ctrl Enter" primary @press="save">Give the points</KeyButton>
    </template>
  </ModalDialog>
</template>
