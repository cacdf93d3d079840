<script setup lang="ts">
import type { Amendment } from '@shared/protocol/matches'
import BackToLeagueNight from '@renderer/features/league-night/BackToLeagueNight.vue'
import { amendmentTitle } from '@renderer/ui/amendment'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ResultLines from '@renderer/ui/ResultLines.vue'
import { useNavigation } from '@renderer/table/navigation'
import PanelBody from '@renderer/table/panel/PanelBody.vue'

defineProps<{ amendment: Amendment }>()
const navigation = useNavigation()
</script>

<template>
  <PanelBody>
    <h2 class="prompt">{{ amendmentTitle(amendment) }}</h2>
    <ResultLines v-if="amendment.result" :result="amendment.result" />
    <p class="hint">
      It was {{ amendment.result ? 'corrected' : 'voided' }} after it was played. History has its
      rounds and its log.
    </p>
    <template #next>
      <BackToLeagueNight after-match />
      <div class="pairs">
        <KeyButton hotkey="N" @press="navigation.clearTable">Next match</KeyButton>
        <KeyButton hotkey="H" @press="navigation.open('league', 'history')">History</KeyButton>
      </div>
    </template>
  </PanelBody>
</template>
