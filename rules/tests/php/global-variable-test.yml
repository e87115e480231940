id: php-global-variable
valid:
  - |
    <?php
    function solve($n) {
        $calls = 0;
    }
invalid:
  - |
    <?php
    function solve($n) {
        global $calls;
    }
  - |
    <?php
    function solve($n) {
        return $GLOBALS['calls'];
    }
