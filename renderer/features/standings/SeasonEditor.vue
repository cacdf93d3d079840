<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { refuse } from '@shared/base/refusal'
import { NEW_SEASON_SCORING, type Season, type SeasonFields } from '@shared/league/season'
import { useRoom } from '@renderer/link/room'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useDialogDraft } from '@renderer/link/draft'
import { request, send } from '@renderer/link/commands'
import { useSaving } from '@renderer/link/saving'
import { useStandingsChoices } from './choices'
import GamesField from './GamesField.vue'
import SchemeField from './SchemeField.vue'
import ScoringOptions from './ScoringOptions.vue'
import TournamentPointsField from './TournamentPointsField.vue'
import WeightsField from './WeightsField.vue'

/** With no season, it makes one. */
const props = defineProps<{ season: Season | null }>()
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const choices = useStandingsChoices()
const form = useTemplateRef('form')

const { draft, close } = useDialogDraft(
  `season ${props.season?.id ?? 'new'}`,
  {
    name: props.season?.name ?? '',
    from: props.season?.from ?? room.evening?.date ?? '',
    to: props.season?.to ?? '',
    games: props.season?.games ?? null,
    scoring: props.season?.scoring ?? NEW_SEASON_SCORING,
  },
  () => emit('close'),
)
const deleting = ref(false)

const { problem, save } = useSaving(async () => {
  // A game's title or weight that is still being typed is taken as the focus leaves it.
  for (const field of form.value?.querySelectorAll<HTMLElement>('[role=combobox], [type=number]') ??
    [])
    field.blur()
  if (!form.value?.reportValidity()) refuse('season', 'Put the marked field right first.')
  const season: SeasonFields = { ...draft.value, to: draft.value.to || null }
  const { seasonId } = await request('season.save', { seasonId: props.season?.id, season })
  choices.seasonId = seasonId
  close()
})

async function remove(seasonId: string): Promise<void> {
  if ((await send('season.delete', { seasonId })) !== undefined) close()
}
</script>

<template>
  <ModalDialog :title="season ? 'Edit season' : 'New season'" wide @close="close">
    <form ref="form" @submit.prevent @input="problem = ''">
      <div class="stack">
        <label class="field">
          <span class="hint">Name</span>
          <input
            v-model="draft.name"
            v-focus
            required
            placeholder="Spring league"
            autocomplete="off"
            dir="auto"
            @keydown.enter="$event.isComposing || save()"
          />
        </label>
        <div class="pairs">
          <label class="field">
            <span class="hint">First day</span>
            <input v-model="draft.from" type="date" required />
          </label>
          <label class="field">
            <span class="hint">Last day, if known</span>
            <input v-model="draft.to" type="date" />
          </label>
        </div>
        <GamesField v-model="draft.games" />
        <WeightsField v-model="draft.scoring.weights" :lengths="season?.lengths ?? []" />
        <ScoringOptions v-model="draft.scoring" />
      </div>
      <SchemeField v-model="draft.scoring.scheme">
        <TournamentPointsField v-model="draft.scoring.tournamentPoints" />
      </SchemeField>
    </form>
    <template #actions>
      <template v-if="season && deleting">
        <p class="grow">
          <b
            >Delete <bdi>{{ season.name }}</bdi>?</b
          >
          Its results are kept, and still count everywhere else. Points given for this season alone
          stop counting.
        </p>
        <KeyButton v-focus @press="deleting = false">Keep it</KeyButton>
        <KeyButton primary @press="remove(season.id)">Delete</KeyButton>
      </template>
      <template v-else>
        <KeyButton v-if="season" @press="deleting = true">Delete season</KeyButton>
        <p class="warning grow" role="alert">{{ problem }}</p>
        <KeyButton hotkey="Ctrl Enter" primary @press="save">Save season</KeyButton>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
  gap: 1.6rem;
}

.warning {
  text-align: end;
}
</style>
