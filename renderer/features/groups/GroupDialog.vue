<script setup lang="ts">
import { computed, ref } from 'vue'
import { findGame } from '@shared/games/registry'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useGroups, type GroupGame } from './groups'
import TablesForm from './TablesForm.vue'
import TeamsForm from './TeamsForm.vue'

const props = defineProps<{ asked: GroupGame }>()
const groups = useGroups()

const game = computed(() => findGame(props.asked.game))
const atTables = ref(props.asked.tableSize !== undefined)
</script>

<template>
  <ModalDialog
    :title="`${game.title} for ${asked.players.length} people`"
    wide
    @close="groups.close(null)"
  >
    <div class="row">
      <KeyButton hotkey="E" :aria-pressed="!atTables" @press="atTables = false">
        Teams, in one match
      </KeyButton>
      <KeyButton hotkey="B" :aria-pressed="atTables" @press="atTables = true">
        Separate tables
      </KeyButton>
    </div>
    <TablesForm v-if="atTables" :asked="asked" :game="game" />
    <TeamsForm v-else :asked="asked" :game="game" />
  </ModalDialog>
</template>
