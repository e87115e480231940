id: php-redundant-boolean
valid:
  - |
    <?php
    function solve($n) {
        return $n > 0;
    }
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            return true;
        } else {
            return check($n);
        }
    }
invalid:
  - |
    <?php
    function solve($n) {
        if ($n > 0) {
            return true;
        } else {
            return false;
        }
    }
  - |
    <?php
    function solve($n) {
        return ($n > 0) ? false : true;
    }
