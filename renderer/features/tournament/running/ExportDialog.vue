<script setup lang="ts">
import { computed } from 'vue'
import { EXPORT_FORMATS, type ExportFormat } from '@shared/protocol/exports'
import type { TournamentView } from '@shared/protocol/tournaments'
import { criteriaOf, fullTableOf, isKnockout } from '@shared/tournament/setup'
import { FORMAT_TITLES } from '@renderer/features/files/exports'
import { download, safeFileName } from '@renderer/link/transfers'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { saveRuleFile } from '../rules/rule-files'

const props = defineProps<{ view: TournamentView }>()
const emit = defineEmits<{ close: [] }>()

const hasRounds = computed(() => !isKnockout(props.view.setup.format))
const listings = computed(() => [
  { what: 'standings', title: 'Standings', detail: 'Every place, and what decided it' },
  ...(hasRounds.value
    ? [{ what: 'rounds', title: 'Rounds', detail: 'Every result before any top cut' }]
    : []),
])

function save(what: string, format: ExportFormat): Promise<void> {
  const { id, setup } = props.view
  const file = `${what}.${format}`
  return download(`/api/tournaments/${id}/${file}`, safeFileName(`${setup.name} ${file}`))
}

/** As this format applies them, since a sheet of rounds does not say what its format was. */
function saveRules(): void {
  const { setup } = props.view
  const applied = { criteria: criteriaOf(setup), tableSize: fullTableOf(setup) }
  saveRuleFile({ ...setup.rules, ...applied }, setup.name)
}
</script>

<template>
  <ModalDialog title="Export the tournament" @close="emit('close')">
    <div
      v-for="{ what, title, detail } in listings"
      :key="what"
      class="row"
      role="group"
      :aria-label="title"
    >
      <p class="field grow">
        <b>{{ title }}</b> <span class="hint">{{ detail }}</span>
      </p>
      <KeyButton v-for="format in EXPORT_FORMATS" :key="format" @press="save(what, format)">
        {{ FORMAT_TITLES[format] }}
      </KeyButton>
    </div>
    <div v-if="hasRounds" class="row">
      <p class="field grow">
        <b>Rule set</b> <span class="hint">To rank these rounds again elsewhere</span>
      </p>
      <KeyButton @press="saveRules">Save as a file</KeyButton>
    </div>
  </ModalDialog>
</template>
