//go:build unix

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// These stand-ins print each call. As with the real gh, creating a release fails if it exists.
const releaseStandIns = `
exec 3>&1
docker() { echo "docker $*"; }
gh() {
	echo "gh $*" >&3
	case $2 in
	list) printf '%s\n' $RELEASES ;;
	view | upload) [[ " $RELEASES " == *" $3 "* ]] ;;
	create) [[ " $RELEASES " != *" $3 "* ]] ;;
	esac
}
source "$0"`

func TestPublishingARelease(t *testing.T) {
	for name, c := range map[string]struct {
		version, releases, attaches string
		latest                      bool
	}{
		"the first":                 {"v1.0.0", "", "create v1.0.0 .ci/dist/", true},
		"a later one":               {"v1.10.0", "v1.9.0 v1.2.0", "--prerelease=false --latest=true", true},
		"a fix to an older one":     {"v1.2.1", "v1.3.0 v1.2.0", "--prerelease=false --latest=false", false},
		"a pre-release":             {"v2.0.0-rc1", "v1.3.0", "--prerelease=true --latest=false", false},
		"one made on GitHub's page": {"v1.4.0", "v1.4.0 v1.3.0", "upload v1.4.0 .ci/dist/", true},
	} {
		t.Run(name, func(t *testing.T) {
			cmd := exec.CommandContext(t.Context(), program(t, "bash"), "-c", releaseStandIns, "../../.ci/publish-release")
			cmd.Env = []string{
				"PATH=" + os.Getenv("PATH"), "RELEASES=" + c.releases, "GITHUB_REF_NAME=" + c.version,
				"GITHUB_SERVER_URL=https://github.example", "GITHUB_REPOSITORY=Owner/Mines", "GITHUB_ACTOR=owner", "GH_TOKEN=token",
			}
			calls, err := cmd.CombinedOutput()
			if err != nil || strings.Contains(string(calls), "mines:latest") != c.latest {
				t.Errorf("want latest to move: %t, but got %v after:\n%s", c.latest, err, calls)
			}
			wantIn(t, string(calls), "--tag ghcr.io/owner/mines:"+c.version, c.attaches)
		})
	}
}
