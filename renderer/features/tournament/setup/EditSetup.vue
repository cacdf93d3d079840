<script setup lang="ts">
import { computed } from 'vue'
import { howItIsWon } from '@shared/tournament/explaining'
import { isKnockout } from '@shared/tournament/setup'
import { hasKnockout } from '@shared/tournament/tournament'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useDialogDraft } from '@renderer/link/draft'
import { send } from '@renderer/link/commands'
import CriteriaOrder from '../rules/CriteriaOrder.vue'
import RuleSetChoice from '../rules/RuleSetChoice.vue'
import CountField from './CountField.vue'
import FormatFields from './FormatFields.vue'
import SeriesFields from './SeriesFields.vue'
import VenueFields from './VenueFields.vue'

/** What can still change once the open tournament has started. */
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const opened = room.tournament
const { draft: setup, close } = useDialogDraft(`set-up ${opened?.id}`, opened && opened.setup, () =>
  emit('close'),
)

const isDrawn = computed(() => hasKnockout(room.tournament?.heats ?? []))

async function save(): Promise<void> {
  if (!opened || !setup.value) return
  const reply = await send('tournament.change', { tournamentId: opened.id, setup: setup.value })
  if (reply !== undefined) close()
}
</script>

<template>
  <ModalDialog
    v-if="setup"
    title="Change the set-up"
    :wide="!isKnockout(setup.format)"
    @close="close"
  >
    <div class="halves">
      <div class="stack">
        <label class="field">
          <span class="hint">Name</span>
          <input v-model="setup.name" dir="auto" autocomplete="off" @keydown.enter.exact="save" />
        </label>
        <VenueFields v-model="setup.venue" :game="setup.game">
          <CountField v-model="setup.minutes" label="Minutes per game" :min="1" :max="600" />
        </VenueFields>
        <FormatFields
          v-if="!isDrawn"
          v-model="setup.format"
          :range="setup.range"
          :announced="room.tournament?.round"
        />
        <SeriesFields v-model="setup.series" :setup="setup" :heats="room.tournament?.heats" />
      </div>
      <div v-if="!isKnockout(setup.format)" class="stack">
        <RuleSetChoice v-model="setup.rules" />
        <CriteriaOrder v-model="setup.rules.criteria" />
      </div>
    </div>
    <p>{{ howItIsWon(setup) }}</p>
    <p class="hint">The game and what has been drawn stay as they are.</p>
    <template #actions>
      <KeyButton @press="close">Cancel</KeyButton>
      <KeyButton hotkey="Ctrl Enter" primary @press="save">Save</KeyButton>
    </template>
  </ModalDialog>
</template>
