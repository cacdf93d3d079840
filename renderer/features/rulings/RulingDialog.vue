<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { refuse } from '@shared/base/refusal'
import { PENALTIES, takesPoints, type Penalty } from '@shared/league/penalties'
import {
  INFRACTIONS,
  LONGEST_NOTE,
  type Infraction,
  type RulingSubject,
} from '@shared/protocol/rulings'
import { readScore } from '@shared/score-sheets/typed-numbers'
import { useLastChange } from '@renderer/features/history/last-change'
import { request, send } from '@renderer/link/commands'
import { useAnswer } from '@renderer/link/questions'
import { useSaving } from '@renderer/link/saving'
import { useNavigation } from '@renderer/table/navigation'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import EarlierRulings from './EarlierRulings.vue'
import { useRulings } from './rulings'
import { effectOf, INFRACTION_CHOICES, PENALTY_CHOICES } from './wording'

const props = defineProps<{ subject: RulingSubject }>()
const rulings = useRulings()
const lastChange = useLastChange()
const navigation = useNavigation()
const about = useAnswer('ruling.about', () => ({ subject: props.subject }))

// None of it is kept as a draft, since a note must not stay in a device's storage.
const playerId = ref<string | null>(null)
const infraction = ref<Infraction | null>(null)
const penalty = ref<Penalty>('warning')
const typedPoints = ref('1')
const note = ref('')

const player = computed(() => {
  const players = about.value?.players ?? []
  return players.find(({ id }) => id === playerId.value || players.length === 1)
})

const { problem, save } = useSaving(async () => {
  if (!player.value) refuse('ruling', 'Choose who it is for.')
  if (!infraction.value) refuse('ruling', 'Choose what it is for.')
  const { rulingId, waits } = await request('ruling.give', {
    subject: props.subject,
    playerId: player.value.id,
    infraction: infraction.value,
    penalty: penalty.value,
    // A host may well type what comes off with its minus.
    points: takesPoints(penalty.value) ? Math.abs(readScore(typedPoints.value) ?? 0) : undefined,
    note: note.value.trim() || undefined,
  })
  const advice = navigation.atTable
    ? 'It goes on top of the result.'
    : 'Enter the result as it is played: the ruling goes on top.'
  // The bar stays up where the room may read it, so it names nobody.
  lastChange.offer({
    text: `Ruling saved.${waits ? ` ${advice}` : ''}`,
    atTable: navigation.atTable,
    reverse: async (redo) => (await send('ruling.undo', { rulingId, undone: !redo })) !== undefined,
  })
  rulings.close()
})

watch([playerId, infraction, penalty, typedPoints, note], () => (problem.value = ''))
pauseWhileShown()
</script>

<template>
  <ModalDialog :title="about ? `Ruling: ${about.title}` : 'Ruling'" wide @close="rulings.close">
    <div v-focus class="parts" tabindex="-1">
      <div v-if="about" class="stack">
        <h3 class="eyebrow">Who</h3>
        <div class="choices" role="group" aria-label="Who">
          <KeyButton
            v-for="({ id, name }, index) in about.players"
            :key="id"
            :hotkey="numberKey(index + 1)"
            :aria-pressed="id === player?.id"
            @press="playerId = id"
          >
            <bdi>{{ name }}</bdi>
          </KeyButton>
        </div>
        <h3 class="eyebrow">What for</h3>
        <div class="choices" role="group" aria-label="What for">
          <KeyButton
            v-for="each in INFRACTIONS"
            :key="each"
            :hotkey="INFRACTION_CHOICES[each].hotkey"
            :aria-pressed="each === infraction"
            @press="infraction = each"
          >
            {{ INFRACTION_CHOICES[each].label }}
          </KeyButton>
        </div>
        <h3 class="eyebrow">Penalty</h3>
        <div class="choices" role="group" aria-label="Penalty">
          <KeyButton
            v-for="each in PENALTIES"
            :key="each"
            :disabled="each === 'score' && about.isSeries"
            :hotkey="PENALTY_CHOICES[each].hotkey"
            :aria-pressed="each === penalty"
            @press="penalty = each"
          >
            {{ PENALTY_CHOICES[each].label }}
          </KeyButton>
        </div>
        <div class="effect row">
          <label v-if="takesPoints(penalty)" :key="penalty" class="row">
            Points
            <input
              v-model="typedPoints"
              v-focus
              size="4"
              inputmode="decimal"
              autocomplete="off"
              @keydown.enter.exact="save"
            />
          </label>
          <p class="hint grow">{{ effectOf(penalty, about, subject.kind === 'entrant') }}</p>
        </div>
        <input
          v-model="note"
          aria-label="Note"
          placeholder="A note for the staff, if wanted"
          :maxlength="LONGEST_NOTE"
          autocomplete="off"
          dir="auto"
          @keydown.enter.exact="save"
        />
      </div>
      <EarlierRulings v-if="player" :key="player.id" :subject="subject" :player="player" />
      <p v-else class="hint">Choose somebody to see their earlier rulings, or to undo one.</p>
    </div>
    <template #actions>
      <p v-if="problem" class="warning grow" role="alert">{{ problem }}</p>
      <KeyButton hotkey="Enter" primary @press="save">Save the ruling</KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.parts {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem 1.5rem;
}

@media (min-width: 50rem) {
  .parts {
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
  }
}

.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem;
}

.choices > * {
  max-width: 100%;
}

.effect {
  min-height: 2.6rem;
}
</style>
